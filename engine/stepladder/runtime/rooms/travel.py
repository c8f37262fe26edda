"""Makes the world and the Progress that a run has after it starts, restarts, takes an exit or crosses an edge.

Nothing here changes the world that is left, so a level that fails to load leaves the run as it was.
"""

from collections.abc import Mapping
from dataclasses import replace

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.rooms import ResetOnReturn
from stepladder.components.rules import Exit
from stepladder.core.snapshot import Snapshot
from stepladder.core.state.rebuild import copy_state
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.rooms.arrival import arrival_point
from stepladder.runtime.rooms.borrowing import (
    Loans,
    can_be_lent,
    changed_loans,
    loans_in,
    own_records,
    set_contacts,
    take_back,
)
from stepladder.runtime.rooms.heroes import (
    carry_components,
    disarm_exits,
    find_crossing,
    heroes_of,
    stand_at,
    walk_across,
)
from stepladder.runtime.rooms.layout import area_of, has_neighbours
from stepladder.runtime.rooms.progress import Progress
from stepladder.runtime.rooms.surroundings import RoomContents, contents_of, join_surroundings
from stepladder.runtime.world_builder import build_world
from stepladder.systems.attachment import descendants_of


def start(game: Game, seed: int, progress: Progress) -> World:
    """Return the world as it was when the level of `progress` was entered."""
    if progress.entry_snapshot is None:
        return _enter(game, seed, progress, new_heroes=True)[0]
    world = build_world(game, progress.level, seed, progress.carried_at_start)
    world.restore(progress.entry_snapshot)
    return world


def take_exit(game: Game, seed: int, old: World, progress: Progress, key: str) -> tuple[World, Progress]:
    """Go from a completed level to the level `key`."""
    remembered = _after_leaving(game, old, progress) if game.settings.remember_levels else Progress(key)
    entering = Progress(
        key,
        carried_resources(game, old),
        saved_levels=remembered.saved_levels,
        displaced=remembered.displaced,
        completed_levels=(*progress.completed_levels, progress.level),
    )
    point = arrival_point(game.content, key, progress.arrive_at) if progress.arrive_at else None
    world, entered = _enter(game, seed, entering, new_heroes=True)
    carried = carry_components(old, world, carried_classes(game))
    if point:
        stand_at(world, *point)
        disarm_exits(world)
    if carried or point or entering.saved_levels:
        entered = replace(entered, entry_snapshot=world.snapshot())
    return world, entered


def cross_edge(game: Game, seed: int, old: World, progress: Progress) -> tuple[World, Progress] | None:
    """Go into the next room if a hero has crossed an edge; otherwise return None."""
    content = game.content
    rooms = content.rooms_near(progress.level)
    found = find_crossing(old, rooms) if len(rooms) > 1 else None
    if found is None:
        return None
    leader, key = found
    room = content.levels.identity(progress.level)
    entering = replace(_after_leaving(game, old, progress), level=key, carried_at_start=carried_resources(game, old))
    same_hero = content.mode_and_hero(key) == content.mode_and_hero(room)
    world, entered = _enter(game, seed, entering, new_heroes=not same_hero, left={room: contents_of(old, room)})
    if same_hero:
        walk_across(old, room, world, key, leader, rooms[key])
    else:
        carry_components(old, world, carried_classes(game))
        at, area = old.get(leader, Position), rooms[key]
        stand_at(world, at.x - area.left, at.y - area.bottom - old.get(leader, Collider).height / 2)
        for hero in heroes_of(world):  # a hero of another height must not start with its centre in the old room
            position = world.get(hero, Position)
            position.teleport(position.x, min(max(position.y, 0.0), area.top - area.bottom))
    return world, replace(entered, entry_snapshot=world.snapshot())


def reload_level(game: Game, seed: int, old: World, key: str) -> World:
    """Build a level afresh, with what the heroes carry in `old`."""
    world = start(game, seed, Progress(key, carried_resources(game, old)))
    carry_components(old, world, carried_classes(game))
    return world


def after_patch(
    game: Game, seed: int, saved: World, progress: Progress, changed: set[str], *, afresh: bool
) -> tuple[World, Progress]:
    """Enter a saved game's level again, because it has changed (`afresh`) or a room next to it has."""
    entering = progress if afresh else _after_leaving(game, saved, progress)
    displaced = {home: record for home, record in entering.displaced.items() if home[0] not in changed}
    entering = replace(entering, carried_at_start=carried_resources(game, saved), displaced=displaced)
    world, entered = _enter(game, seed, entering, new_heroes=afresh)
    if afresh:
        carry_components(saved, world, carried_classes(game))
    return world, replace(entered, entry_snapshot=world.snapshot())


def carried_classes(game: Game) -> tuple[type, ...]:
    return (*game.carry, *game.app.carried)


def carried_resources(game: Game, world: World) -> dict[type, object]:
    """Return deep copies of the resources that `Game(carry=...)` keeps between levels."""
    found: dict[type, object] = {kind: world.find_resource(kind) for kind in carried_classes(game)}
    return copy_state({kind: resource for kind, resource in found.items() if resource is not None})


def _after_leaving(game: Game, world: World, progress: Progress) -> Progress:
    """Add the level that is being played to what is remembered."""
    room, level = game.content.levels.identity(progress.level), game.level(progress.level)
    displaced = {**progress.displaced, **changed_loans(world, room)}
    for home, record in own_records(world, room).items() if has_neighbours(level) else ():
        if record.moves and record.reach().without(area_of(level)):  # so that even a distant room can find it
            displaced[home] = copy_state(record)
    return replace(progress, saved_levels={**progress.saved_levels, room: world.snapshot()}, displaced=displaced)


def _enter(
    game: Game, seed: int, progress: Progress, *, new_heroes: bool, left: Mapping[str, RoomContents] | None = None
) -> tuple[World, Progress]:
    """Make the world of `progress.level`. `left` holds the room that a hero is walking out of."""
    content, key = game.content, progress.level
    if not progress.saved_levels and not has_neighbours(game.level(key)):
        return build_world(game, key, seed, progress.carried_at_start), progress
    room = content.levels.identity(key)
    world = _as_remembered(game, seed, progress, key, new_heroes=new_heroes)
    current = {home: each for home, each in progress.displaced.items() if left or not each.resets}
    returned = {home[1]: record for home, record in current.items() if home[0] == room}
    displaced = {home: record for home, record in current.items() if home[0] != room}
    for entity, record in returned.items():
        take_back(world, entity, record)

    def look_into(other: str) -> RoomContents:
        if left and other in left:
            return left[other]
        template = content.unchecked_template(other)
        kinds = ([type(each.instance) for each in entity] for entity in template.entities)
        if (
            other not in progress.saved_levels
            and not (game.setup or game.plugins)
            and not any(can_be_lent(each, game.app.components) for each in kinds)
        ):
            return template.terrain.grid, {}
        with _as_remembered(game, seed, progress, other, new_heroes=False) as neighbour:
            return contents_of(neighbour, other)

    if has_neighbours(game.level(key)):
        join_surroundings(world, room, content, look_into, displaced)
    for entity, record in returned.items():
        set_contacts(world, room, entity, record.contacts)
    on_loan = {loan.home for loan in loans_in(world).values()}
    return world, replace(
        progress,
        saved_levels={other: each for other, each in progress.saved_levels.items() if other != room},
        displaced={home: record for home, record in displaced.items() if home in on_loan or not record.resets},
    )


def _as_remembered(game: Game, seed: int, progress: Progress, key: str, *, new_heroes: bool) -> World:
    """Build a level's world as it was left, with nothing borrowed; or afresh, if it was never entered."""
    world = build_world(game, key, seed, progress.carried_at_start)
    snapshot = progress.saved_levels.get(game.content.levels.identity(key))
    if snapshot is None:
        return world

    def renewed() -> set[int]:
        roots = [*(entity for entity, _ in world.query(ResetOnReturn)), *(heroes_of(world) if new_heroes else ())]
        return {each for root in roots for each in (root, *descendants_of(world, root))}

    fresh = {entity: {type(each): each for each in world.components(entity)} for entity in renewed()}
    _resume(world, snapshot, progress.carried_at_start)
    gone = {*renewed(), *loans_in(world)}
    world.remove_resource(Loans)
    world.discard_events()  # they were sent on the tick that it was left, and are stale
    world.replace_entities(gone, fresh)  # the fresh entities keep their ids, since other entities may refer to them
    for _, (level_exit,) in world.query(Exit):
        level_exit.reached = False
    for hook in game.app.return_hooks:
        hook(world)
    return world


def _resume(world: World, snapshot: Snapshot, carried: Mapping[type, object]) -> None:
    world.restore(snapshot)
    for resource in copy_state(list(carried.values())):
        world.set_resource(resource)
