"""Finds what may refer to an entity. That is a plain int, so any int in a game's own class may be one."""

from collections.abc import Collection, Iterable

from stepladder.components.collision import Collider
from stepladder.content.building.tilemap import TileMap
from stepladder.core.registry import is_stock
from stepladder.core.state.unsupported import walk_with_paths
from stepladder.core.world import World
from stepladder.runtime.hero import heroes_of
from stepladder.runtime.level_bounds import LAYER
from stepladder.runtime.plugin import app_of
from stepladder.runtime.rooms.borrowing import can_be_lent

_STOCK_FIELDS = ("parent", "target", "owner")  # those of the stock components that name an entity for long


def numbers_in(values: Iterable[object]) -> set[int]:
    return {value for _, value in walk_with_paths(("", each) for each in values) if type(value) is int}


def carries_a_number(world: World, carried: Collection[type]) -> bool:
    """Whether a game's own class among these, as a resource or on a hero, holds a number that an entity has had."""
    held = [*world.resources(), *(each for hero in heroes_of(world) for each in world.components(hero))]
    own = (each for each in held if type(each) in carried and not is_stock(type(each)))
    return any(0 < number < world.store.next_id for number in numbers_in(own))


def is_referred_to(world: World, entity: int) -> bool:
    """Whether anything in a world may know an entity by its number."""
    held = [*world.resources(), *(each for other in world.entities() for each in world.components(other))]
    values = [each for each in held if not is_stock(type(each))]
    values += [getattr(each, name, 0) for each in held if is_stock(type(each)) for name in _STOCK_FIELDS]
    tiles = world.resource(TileMap)
    return entity in {*numbers_in(values), *map(tiles.entity, tiles.build_info().named)}


def make_way(world: World, entity: int) -> bool:
    """Free a number for a traveller, in a room that shares its numbers with others. Returns whether that was done.

    Whatever has it gets a new one, unless it may be known by it: here, or in a room that it is lent to.
    """
    if world.exists(entity):
        components = world.components(entity)
        collider, kinds = world.find(entity, Collider), [*map(type, components)]
        is_lent = collider and collider.layer != LAYER and can_be_lent(kinds, app_of(world).components)
        if is_lent or entity in heroes_of(world) or is_referred_to(world, entity):
            return False
        world.despawn(entity)
        world.spawn(*components)
    return True
