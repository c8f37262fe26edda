"""Finds whether a place is fit for a hero to come back at, and another if a crate has taken it.

If the place where a hero came into a room would kill it, as in mid-air above spikes, it comes back where it would have
before, in the room where that is.
"""

from math import floor

from stepladder.components.attachment import Attached
from stepladder.components.collision import Body, Collider, Mask, Solid, Surface
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.rules import Player, Respawned
from stepladder.components.timing import Tween
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.runtime.plugin import app_of
from stepladder.runtime.rooms.layout import MARGIN_TILES
from stepladder.runtime.rooms.lifts import drivers_among
from stepladder.runtime.rooms.returning import reset_for_respawn
from stepladder.runtime.spatial_queries import SpatialIndex, hits_solid, overlapping
from stepladder.systems.physics.nearby_tiles import grid_of, tiles_near

_STEPS_IN_A_TILE = 4
_TOUCH = 0.01  # pixels
_MOVING = (Velocity, Tween, Attached)
_REACH = 3  # tiles
_NEAREST_FIRST = sorted(
    ((across, up) for across in range(-_REACH, _REACH + 1) for up in range(_REACH, -_REACH - 1, -1)),
    key=lambda step: (abs(step[0]) + abs(step[1]), -step[1]),
)


@only_with(Player)
class RespawnPlaceSystem(System):
    """Makes ready for a hero who has respawned: resets each ResetOnRespawn, and moves the hero out of any Solid."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for event in world.events(Respawned):
            reset_for_respawn(world)
            at = world.find(event.player, Position) if world.has(event.player, Collider) else None
            if at and (place := free_place_near(world, event.player, at.x, at.y)) != (at.x, at.y):
                at.teleport(*place)


def free_place_near(world: World, hero: int, x: float, y: float) -> tuple[float, float]:
    """The place itself or, if a Solid is in it, the nearest that is free, harmless and has ground.

    Left inside the Solid, the hero would be squeezed out, perhaps into the same pit after every death.
    """
    size, body, grid = world.get(hero, Collider), world.find(hero, Body), grid_of(world)
    drop = grid.tile_height if world.has(hero, Gravity) else 0.0  # how far below it the ground may be

    def others(x: float, y: float) -> list[int]:
        return [each for each in overlapping(world, x, y, size.width, size.height) if each != hero]

    def is_fit(x: float, y: float, mask: Mask) -> bool:
        below = y - size.height / 2 - drop / 2
        return (
            not hits_solid(world, x, y, size.width, size.height, mask=mask)
            and (not drop or hits_solid(world, x, below, size.width, drop, mask=mask, one_ways=True))
            and is_safe(world, hero, x, y, at_once=True)
        )

    solids = [world.get(each, Solid) for each in others(x, y) if world.has(each, Solid)]
    if body is None or all(solid.one_way for solid in solids):
        return x, y
    places = ((x + across * grid.tile_width, y + up * grid.tile_height) for across, up in _NEAREST_FIRST)
    return next((place for place in places if is_fit(*place, body.mask)), (x, y))


def is_safe(world: World, hero: int, x: float, y: float, *, at_once: bool = False) -> bool:
    """Whether a hero who appeared with its centre here, and did nothing, would come to rest unharmed.

    Unless it appears `at_once`, what moves may be elsewhere by then, so a lift is no ground and an enemy no danger.
    """
    grid, size, index = grid_of(world), world.get(hero, Collider), SpatialIndex(world)
    registry, wide, high = app_of(world).components, size.width / 2, size.height / 2

    def moves(entity: int) -> bool:
        return any(world.has(entity, kind) for kind in _MOVING) or bool(drivers_among(world.components(entity)))

    def fixtures(x: float, y: float) -> list[int]:
        found = index.overlapping(x, y, size.width, size.height)
        return [each for each in found if each != hero and (at_once or not moves(each))]

    def hurts(x: float, y: float) -> bool:
        box = x - wide, y - high, x + wide, y + high
        return any(block.intrudes(*box) for block in tiles_near(grid, *box).hazards) or any(
            registry.hurts(world, each, hero) for each in fixtures(x, y)
        )

    def floors(x: float, y: float) -> list[tuple[float, bool, bool]]:
        """The top of each thing that stops a hero here, whether it is one-way, and whether it throws or carries."""
        box = x - wide, y - high, x + wide, y + high
        tiles = (each for each in tiles_near(grid, *box).blocks if each.intrudes(*box))
        found = [
            (each.height_under(box[0], box[2]), each.one_way, bool(each.spring or each.conveyor)) for each in tiles
        ]
        for entity in fixtures(x, y):
            if solid := world.find(entity, Solid):
                top = world.get(entity, Position).y + world.get(entity, Collider).height / 2
                surface = world.find(entity, Surface)
                found.append((top, solid.one_way, bool(surface and (surface.spring or surface.conveyor))))
        return found

    if not all(one_way for _, one_way, _ in floors(x, y)):  # it would be squeezed out, who knows where
        return False
    if not world.has(hero, Gravity):  # one that goes from cell to cell comes back in the middle of this one
        column, row = floor(x / grid.tile_width), floor(y / grid.tile_height)
        return not (hurts(x, y) or hurts((column + 0.5) * grid.tile_width, (row + 0.5) * grid.tile_height))
    step = grid.tile_height / _STEPS_IN_A_TILE
    while y > -MARGIN_TILES * grid.tile_height and not hurts(x, y):
        if met := [each for each in floors(x, y - step) if not each[1] or each[0] <= y - high + _TOUCH]:
            return not any(carries for _, _, carries in met) and not hurts(x, min(y, max(met)[0] + high))
        y -= step
    return False
