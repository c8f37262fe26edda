"""Which Solids are lifts, and where they go. Any that moves is one, whatever drives it."""

from stepladder.components.collision import Body, Solid
from stepladder.components.motion import Position, Velocity
from stepladder.components.waypoints import Waypoints
from stepladder.core.world import World
from stepladder.runtime.rooms.lifts import stated_path


def has_moved(at: Position) -> bool:
    """Whether it did on the latest tick."""
    return at.x != at.previous_x or at.y != at.previous_y


def is_lift(world: World, entity: int) -> bool:
    """Whether it is a Solid, other than a crate, that is moving or has the means to."""
    held = world.store.entities.get(entity, {})
    if Solid not in held or Body in held:
        return Solid in held and Waypoints in held
    return Velocity in held or has_moved(held[Position]) or bool(path_of(world, entity))


def is_fixture(world: World, entity: int) -> bool:
    """Whether the place of a Solid is worth remembering, as a door's is. That of a lift under way is not."""
    held = world.store.entities[entity]
    return Waypoints not in held and (Body in held or not has_moved(held[Position]))


def path_of(world: World, entity: int) -> list[tuple[float, float]]:
    """The points that its components say it goes through. There are none if only a system knows."""
    return stated_path(world.components(entity), world.get(entity, Position))
