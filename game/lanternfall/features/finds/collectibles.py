"""Gems, keys, and the boots and gloves."""

from dataclasses import asdict, dataclass

from lanternfall.components.hero import Tally
from lanternfall.events import GearFound
from lanternfall.features.finds.secret_rooms import Secret
from lanternfall.features.hero_queries import living_hero, touched_triggers
from stepladder import Collected, Pickup, Platformer, Position, System, Tick, Trigger, World, requires

_GEMS = ("gem", "rare_gem")


@requires(Trigger)
@dataclass(slots=True)
class Gear:
    """An ability pickup. On touch, each field above 0 is copied to the Platformer field of the same name."""

    air_jumps: int = 0
    wall_slide_speed: float = 0.0
    wall_jump_height: float = 0.0


def count_collectibles(world: World) -> None:
    """Count what there is to find in a level that has just been built."""
    gems = sum(pickup.kind in _GEMS for _, (pickup,) in world.query(Pickup))
    world.set_resource(Tally(gems_in_level=gems, secrets_in_level=len(world.query(Secret))))


class CollectibleSystem(System):
    """Counts the gems and keys that the hero collects, and gives her the moves of the Gear that she touches."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        for found in tick.events(Collected):
            world.resource(Tally).gems += found.kind in _GEMS
            world.resource(Tally).keys += found.kind == "key"
        for entity, (gear, position) in world.query(Gear, Position):
            if entity in touched_triggers(tick):
                moves = world.get(living_hero(world), Platformer)
                for name, value in asdict(gear).items():
                    setattr(moves, name, value or getattr(moves, name))
                tick.emit(GearFound(position.x, position.y))
                world.despawn(entity)
