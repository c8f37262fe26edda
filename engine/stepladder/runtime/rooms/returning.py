"""Places entities anew: those with ResetOnReturn as a remembered level is taken up, and those with ResetOnRespawn."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count

from stepladder.components.attachment import Attached
from stepladder.components.rooms import Outfit, ResetOnRespawn, ResetOnReturn
from stepladder.components.rules import Exit
from stepladder.core.snapshot import Snapshot
from stepladder.core.state.entity_table import Entities
from stepladder.core.state.rebuild import copy_state
from stepladder.core.state_types import Static
from stepladder.core.world import World
from stepladder.runtime.hero import heroes_of
from stepladder.runtime.rooms.borrowing import (
    Loans,
    loans_in,
)
from stepladder.runtime.rooms.travellers import attached_to_heroes
from stepladder.systems.attachment import descendants_of


@dataclass(frozen=True, slots=True)
class AsPlaced(Static):
    """Resource: what has ResetOnRespawn, as the level began. A saved game takes it from the level as it is today."""

    entities: Entities


def resume(
    world: World,
    snapshot: Snapshot,
    carried: Mapping[type, object],
    unused: int,
    *,
    new_heroes: bool = False,
    with_attached: bool = True,
) -> None:
    """Make a newly built level what it was when it was left, with nothing borrowed.

    What was attached to the heroes then has gone along with them, unless it is wanted `with_attached`.
    """
    fresh = _components_of(world, _reset_on_return(world, with_heroes=new_heroes))
    world.restore(snapshot)
    for resource in copy_state(list(carried.values())):
        world.set_resource(resource)
    gone = _reset_on_return(world, with_heroes=new_heroes)
    gone |= {*loans_in(world), *(() if with_attached else attached_to_heroes(world))}
    world.remove_resource(Loans)
    world.discard_events()  # they were sent on the tick that it was left, and are stale
    _make_way(world, fresh, gone, unused)
    world.replace_entities(gone, fresh)  # the fresh entities keep their ids, since other entities may refer to them
    for _, (level_exit,) in world.query(Exit):
        level_exit.reached = False


def reset_from(world: World, built: World) -> None:
    """Replace what has ResetOnReturn in a world with that of the same level, newly `built`."""
    gone, fresh = _reset_on_return(world), _components_of(built, _reset_on_return(built))
    _make_way(world, fresh, gone, world.store.next_id)
    world.replace_entities(gone, fresh)
    world.number_from(max(world.store.next_id, max(fresh, default=0) + 1))


def note_what_respawns(world: World) -> None:
    """A setup. A world with no ResetOnRespawn gets no resource."""
    if entities := _reset_on_respawn(world):
        world.set_resource(AsPlaced(copy_state(_components_of(world, entities))))


def reset_for_respawn(world: World) -> None:
    """Replace what has ResetOnRespawn with what the level began with."""
    gone, placed = _reset_on_respawn(world), world.find_resource(AsPlaced)
    if gone or placed:
        fresh = copy_state(placed.entities) if placed else {}
        _make_way(world, fresh, gone, world.store.next_id)
        world.replace_entities(gone, fresh)


def _reset_on_respawn(world: World) -> set[int]:
    """A hero stays, with what it holds, even if it rides on one of these. What is borrowed is another room's."""
    heroes = set(heroes_of(world))
    roots = {entity for entity, _ in world.query(ResetOnRespawn)} - heroes - loans_in(world).keys()
    held = _with_descendants(world, heroes) if roots else set()
    return (_with_descendants(world, roots) - held) | _with_descendants(world, roots & held)


def _reset_on_return(world: World, *, with_heroes: bool = False) -> set[int]:
    roots = [*(entity for entity, _ in world.query(ResetOnReturn)), *(heroes_of(world) if with_heroes else ())]
    return _with_descendants(world, roots)


def _with_descendants(world: World, roots: Iterable[int]) -> set[int]:
    return {each for root in roots for each in (root, *descendants_of(world, root))}


def _components_of(world: World, entities: set[int]) -> Entities:
    return {entity: {type(each): each for each in world.components(entity)} for entity in entities}


def _make_way(world: World, fresh: Entities, gone: set[int], unused: int) -> None:
    """Renumber each `fresh` entity whose number is another sort of thing's, as when a patched setup spawns more."""
    spare = count(max(unused, world.store.next_id, max(fresh, default=0) + 1))
    for entity in [each for each in fresh if each not in gone and world.exists(each)]:
        if not all(world.has(entity, kind) for kind in fresh[entity].keys() - {ResetOnReturn, Attached, Outfit}):
            fresh[number := next(spare)] = fresh.pop(entity)
            for held in (each for each in fresh.values() if Attached in each and each[Attached].parent == entity):
                held[Attached].parent = number
