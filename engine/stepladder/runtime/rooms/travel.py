"""Makes the world and the Progress that a run has after it starts, restarts, takes an exit or crosses an edge.

Nothing here changes the world that is left, so a level that fails to load leaves the run as it was.
"""

from collections.abc import Mapping
from dataclasses import replace
from math import inf

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.rooms import RoomTime
from stepladder.components.rules import Player, Respawned
from stepladder.core.state.rebuild import copy_state
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.generated_levels import listed_name
from stepladder.runtime.hero import heroes_of
from stepladder.runtime.rooms.arrival import arrival_point
from stepladder.runtime.rooms.borrowing import (
    EntityRecord,
    Loans,
    can_be_lent,
    changed_loans,
    loans_in,
    own_records,
    set_contacts,
    take_back,
)
from stepladder.runtime.rooms.heroes import (
    bring_attachments,
    carry_components,
    choose_respawn,
    disarm_exits,
    find_crossing,
    pass_on_events,
    stand_at,
    start_beside,
    starts_in,
    walk_across,
    without_a_start,
)
from stepladder.runtime.rooms.layout import Area, area_of, has_neighbours, rooms_within
from stepladder.runtime.rooms.lifts import catch_up, time_in
from stepladder.runtime.rooms.origin import Origin, first_unused, has_own_numbers, new_origin, next_block
from stepladder.runtime.rooms.progress import Progress
from stepladder.runtime.rooms.references import carries_a_number
from stepladder.runtime.rooms.respawn import free_place_near
from stepladder.runtime.rooms.returning import reset_from, resume
from stepladder.runtime.rooms.surroundings import RoomContents, contents_of, join_surroundings
from stepladder.runtime.rooms.travellers import attached_to_heroes, pair_heroes, pair_outfits
from stepladder.runtime.world_builder import build_world


def start(game: Game, seed: int, progress: Progress) -> tuple[World, Progress]:
    """Return the world as it was when the level of `progress` was entered."""
    if progress.entry_snapshot is None:
        return _enter(game, seed, progress, None, new_heroes=True)
    world = build_world(game, progress.level, seed, progress.carried_at_start)
    world.restore(progress.entry_snapshot)
    return world, progress


def start_again(game: Game, seed: int, old_seed: int, progress: Progress) -> tuple[World, Progress]:
    """As `start`, with another seed, from which the setups draw again unless the level is joined to others.

    A remembered level stays as it was left, so of what they place, it takes only what has ResetOnReturn.
    """
    level, levels = game.level(progress.level), game.content.levels
    if seed != old_seed and level.number and levels.is_function(level.name):
        return _generate_again(game, seed, old_seed, progress, levels.made(level.name, seed, level.number))
    world, entered = start(game, seed, progress)
    if seed == old_seed or progress.entry_snapshot is None:
        return world, entered
    origin = origin_of(game, progress, progress.level)
    if has_neighbours(level):
        world.random.seed(stream_of(game, seed, progress))
    elif world.tick.number:
        with build_world(game, progress.level, seed, progress.carried_at_start, origin) as built:
            reset_from(world, built)
        world.random.seed(stream_of(game, seed, progress))
    else:
        with world as old, build_world(game, progress.level, old_seed, progress.carried_at_start, origin) as built:
            world, entered = _enter_afresh(game, seed, old, progress)
            for hero, start_of in list(pair_heroes(old, built).items())[:1]:
                at, size, placed = old.get(hero, Position), old.find(hero, Collider), built.get(start_of, Position)
                if (at.x, at.y) != (placed.x, placed.y):  # it came in at a door
                    stand_at(world, at.x, at.y - (size.height / 2 if size else 0))
                    disarm_exits(world)
            if times := old.find_resource(RoomTime):
                world.set_resource(times)
    return world, replace(entered, entry_snapshot=world.snapshot())


def take_exit(game: Game, seed: int, old: World, progress: Progress, key: str) -> tuple[World, Progress]:
    """Go from a completed level to the level `key`. Nothing leads back to a generated one, so it is forgotten."""
    number, name, done = game.level(progress.level).number, listed_name(progress.level), progress.completed_levels
    exits = max(progress.exits + 1, number)
    key = game.content.levels.made(key, seed, exits + 1)
    remembered = _after_leaving(game, old, progress) if game.settings.remember_levels else Progress(key)
    remembered = _without(remembered, progress.level) if number else remembered
    entering = Progress(
        key,
        carried_resources(game, old),
        saved_levels=remembered.saved_levels,
        displaced=remembered.displaced,
        origins=remembered.origins,
        completed_levels=(*done, name) if done.count(name) < max(len(game.levels), 1) else done,
        exits=exits,
    )
    point = arrival_point(game.content, key, progress.arrive_at) if progress.arrive_at else None
    keeps_numbers = _numbers_go_along(game, old, entering)
    times = _times_on_leaving(game, old, progress.level) if entering.saved_levels else None
    world, entered = _enter(game, seed, entering, old if keeps_numbers else None, new_heroes=True, times=times)
    if waiting := without_a_start(old, world):
        with start(game, seed, progress)[0] as earlier:  # one that a system spawned is that system's to spawn again
            _start_beside(game, earlier, progress.level, list(filter(earlier.exists, waiting)), world, entered)
    if point:
        stand_at(world, *point)
        disarm_exits(world)
    if entering.saved_levels:  # a crate may have been left on the way in
        for hero, (_, at) in world.query(Player, Position):
            at.teleport(*free_place_near(world, hero, at.x, at.y))
    carried = _equip(game, old, progress.level, world, entered)
    if carried or point or keeps_numbers or waiting:
        entered = replace(entered, entry_snapshot=world.snapshot())
    return world, entered


def cross_edge(game: Game, seed: int, old: World, progress: Progress) -> tuple[World, Progress] | None:
    """Go into the next room if a hero has crossed an edge; otherwise return None."""
    content = game.content
    rooms = content.rooms_near(progress.level)
    if len(rooms) > 1 and old.events(Respawned):  # which may have been in a distant room
        heroes = [at for _, (_, at) in old.query(Player, Position)]
        if not all(any(area.distance_to(at.x, at.y) == 0 for area in rooms.values()) for at in heroes):
            rooms = rooms_within(content.levels, progress.level, [Area(-inf, -inf, inf, inf)])
    found = find_crossing(old, rooms) if len(rooms) > 1 else None
    if found is None:
        return None
    leader, key = found
    room = content.levels.identity(progress.level)
    entering = replace(_after_leaving(game, old, progress), level=key, carried_at_start=carried_resources(game, old))
    same_hero = content.mode_and_hero(key) == content.mode_and_hero(room)
    left, times = {room: contents_of(old, room)}, _times_on_leaving(game, old, room)
    world, entered = _enter(game, seed, entering, old, new_heroes=not same_hero, left=left, times=times)
    if same_hero:
        walk_across(old, room, world, key, leader, rooms[key], unique=has_own_numbers(entered.origins, key))
    else:
        at, area, starts = old.get(leader, Position), rooms[key], starts_in(world)
        stand_at(world, at.x - area.left, at.y - area.bottom - old.get(leader, Collider).height / 2)
        for hero in heroes_of(world):  # a hero of another height must not start with its centre in the old room
            position = world.get(hero, Position)
            position.teleport(position.x, min(max(position.y, 0.0), area.top - area.bottom))
        _equip(game, old, room, world, entered)
        for hero, counterpart in pair_heroes(old, world).items():
            choose_respawn(old, hero, world, counterpart, area, starts.get(counterpart))
    entered = replace(entered, entry_snapshot=world.snapshot())
    if heroes_of(world) == heroes_of(old):  # after the snapshot, so that a restart doesn't send them again
        pass_on_events(old, world)
    return world, entered


def reload_level(game: Game, seed: int, old: World, key: str) -> tuple[World, Progress]:
    """Build a level afresh, with what the heroes carry and hold in `old`."""
    return _enter_afresh(game, seed, old, Progress(key, carried_resources(game, old)))


def start_afresh(game: Game, seed: int, saved: World, progress: Progress) -> tuple[World, Progress]:
    """Enter a saved game's level from its start, because it has changed."""
    return _enter_afresh(game, seed, saved, replace(progress, carried_at_start=carried_resources(game, saved)))


def build_again(game: Game, seed: int, old: World, progress: Progress, room: str) -> tuple[World, Progress]:
    """Build one of a run's levels anew, for the heroes of `old`, and join it to no other."""
    first = next_block(first_unused(old.store.next_id, progress.origins.values()))
    indexes = game.content.unchecked_template(room).hero_indexes()
    origin = progress.origins.get(room) or new_origin(first, indexes, heroes_of(old), progress.exits)
    entering = replace(progress, level=room, carried_at_start=carried_resources(game, old))
    world, origin = _build_for(old, game, seed, entering, origin)
    origins = {**progress.origins, room: origin}
    if room == game.content.levels.identity(progress.level):
        entering = replace(entering, origins=origins)
        _start_beside(game, old, room, without_a_start(old, world), world, entering)
        _equip(game, old, room, world, entering)
    if times := old.find_resource(RoomTime):
        world.set_resource(RoomTime(time_in(old), times.elsewhere))
    return world, replace(progress, origins=origins)


def rejoin(game: Game, seed: int, saved: World, progress: Progress, changed: set[str]) -> tuple[World, Progress]:
    """Keep a saved game's level as it is, and join it to the rooms around it again, of which some have `changed`."""
    left = _after_leaving(game, saved, progress)
    displaced = {home: record for home, record in left.displaced.items() if home[0] not in changed}
    return _enter(game, seed, replace(left, displaced=displaced), None, new_heroes=False, stays=True)


def origin_of(game: Game, progress: Progress, key: str) -> Origin:
    """What `build_world` needs to build one of a run's levels as the run did."""
    return progress.origins.get(game.content.levels.identity(key), Origin())


def stream_of(game: Game, seed: int, progress: Progress) -> int:
    """The seed of the random numbers of the level that is being played."""
    return origin_of(game, progress, progress.level).stream(seed, game.level(progress.level).name)


def carried_classes(game: Game) -> tuple[type, ...]:
    return (*game.carry, *game.app.carried)


def carried_resources(game: Game, world: World) -> dict[type, object]:
    """Return deep copies of the resources that `Game(carry=...)` keeps between levels."""
    found: dict[type, object] = {kind: world.find_resource(kind) for kind in carried_classes(game)}
    return copy_state({kind: resource for kind, resource in found.items() if resource is not None})


def _numbers_go_along(game: Game, old: World, entering: Progress) -> bool:
    """Whether an entity's number can outlast this level. If none can, the next level counts from 1."""
    return bool(entering.saved_levels or attached_to_heroes(old)) or carries_a_number(old, carried_classes(game))


def _equip(game: Game, old: World, old_key: str, world: World, entered: Progress) -> bool:
    """Give a level's new heroes what those of `old` carry and hold. Returns whether they carried anything."""
    content = game.content
    carried = carry_components(old, world, carried_classes(game))
    same_hero = content.mode_and_hero(entered.level) == content.mode_and_hero(old_key)
    unique = has_own_numbers(entered.origins, content.levels.identity(entered.level))
    bring_attachments(old, world, same_hero=same_hero, unique=unique)
    return carried


def _start_beside(game: Game, old: World, old_key: str, heroes: list[int], world: World, entered: Progress) -> None:
    same_hero = game.content.mode_and_hero(entered.level) == game.content.mode_and_hero(old_key)
    unique = origin_of(game, entered, entered.level).first > 1
    start_beside(old, heroes, world, same_hero=same_hero, unique=unique)


def _enter_afresh(game: Game, seed: int, old: World, progress: Progress) -> tuple[World, Progress]:
    """Go from a level to a changed version of itself."""
    room, keeps_numbers = game.content.levels.identity(progress.level), _numbers_go_along(game, old, progress)
    staying = progress.origins.keys() - ({room} - progress.saved_levels.keys()) if keeps_numbers else ()
    origins = {other: each for other, each in progress.origins.items() if other in staying}
    entering = replace(progress, origins=origins, displaced=progress.displaced if keeps_numbers else {})
    world, entered = _enter(game, seed, entering, old if keeps_numbers else None, new_heroes=True)
    if progress.entry_snapshot:
        arrived = progress.entry_snapshot.to_data().entities
        waiting = [hero for hero in without_a_start(old, world) if hero in arrived]
        _start_beside(game, old, progress.level, waiting, world, entered)
    _equip(game, old, progress.level, world, entered)
    return world, replace(entered, entry_snapshot=world.snapshot())


def _generate_again(game: Game, seed: int, old_seed: int, progress: Progress, key: str) -> tuple[World, Progress]:
    """Enter the level `key` in place of the generated one that is being played, with what the heroes came with."""
    entering = replace(_without(progress, progress.level), level=key)
    if progress.entry_snapshot is None:
        return start(game, seed, entering)
    with start(game, old_seed, progress)[0] as old:
        return _enter_afresh(game, seed, old, entering)


def _without(progress: Progress, room: str) -> Progress:
    return replace(
        progress,
        saved_levels={other: each for other, each in progress.saved_levels.items() if other != room},
        displaced={home: record for home, record in progress.displaced.items() if home[0] != room},
        origins={other: each for other, each in progress.origins.items() if other != room},
    )


def _times_on_leaving(game: Game, world: World, key: str) -> dict[str, float]:
    """For how long each world of rooms has been played."""
    level, times = game.level(key), (world.find_resource(RoomTime) or RoomTime()).elsewhere
    return {**times, level.files[0].name: time_in(world)} if has_neighbours(level) else times


def _catch_up(world: World, room: str, returned: Mapping[int, EntityRecord], now: float) -> None:
    """Move a room's own lifts on to `now`, from when it was left, or from when they were last `returned` to it."""
    held = {entity: {type(each): each for each in world.components(entity)} for entity, _ in world.query(Collider)}
    since = {entity: returned.get(entity, record).time for (_, entity), record in own_records(world, room).items()}
    bodies = (each for each in held.values() if Player not in each)
    catch_up(((held[entity], now - time) for entity, time in since.items() if entity in held), bodies)


def _after_leaving(game: Game, world: World, progress: Progress) -> Progress:
    """Add the level that is being played to what is remembered."""
    room, level = game.content.levels.identity(progress.level), game.level(progress.level)
    displaced = {**progress.displaced, **changed_loans(world, room)}
    for home, record in own_records(world, room).items() if has_neighbours(level) else ():
        if record.moves and record.reach().without(area_of(level)):  # so that even a distant room can find it
            displaced[home] = copy_state(record)
    return replace(progress, saved_levels={**progress.saved_levels, room: world.snapshot()}, displaced=displaced)


def _enter(
    game: Game,
    seed: int,
    progress: Progress,
    old: World | None,
    *,
    new_heroes: bool,
    left: Mapping[str, RoomContents] | None = None,
    times: dict[str, float] | None = None,
    stays: bool = False,
) -> tuple[World, Progress]:
    """Make the world of `progress.level`, for heroes who keep the numbers that they have in `old`, if that is given.

    `left` holds the room that they are walking out of. If the hero `stays` in the level, only its surroundings are new.
    `times` is from `_times_on_leaving`.
    """
    content, key = game.content, progress.level
    room, origins = content.levels.identity(key), dict(progress.origins)
    known = {*progress.saved_levels, *(home[0] for home in progress.displaced)}
    unused = old.store.next_id if old else 1

    def set_aside_numbers(other: str, heroes: list[int]) -> None:
        if other not in origins and other not in known:
            first = next_block(first_unused(unused, origins.values())) if old or other != room else 1
            origins[other] = new_origin(first, content.unchecked_template(other).hero_indexes(), heroes, progress.exits)

    set_aside_numbers(room, heroes_of(old) if old else [])
    if old and has_own_numbers(origins, room) and (new_heroes or room not in progress.saved_levels):
        world, origins[room] = _build_for(old, game, seed, progress, origins[room])
    else:
        world = build_world(game, key, seed, progress.carried_at_start, origins.get(room, Origin()))
    if (remembered := progress.saved_levels.get(room)) and stays:
        world.restore(remembered)
        world.replace_entities(loans_in(world), {})
        world.remove_resource(Loans)
    elif remembered:
        spare = first_unused(unused, origins.values())
        resume(world, remembered, progress.carried_at_start, spare, new_heroes=new_heroes, with_attached=old is None)
    world.number_from(unused := first_unused(max(unused, world.store.next_id), origins.values()))
    for hook in game.app.return_hooks if remembered and not stays else ():
        hook(world)
    current = {home: each for home, each in progress.displaced.items() if left or stays or not each.resets}
    returned = {home[1]: record for home, record in current.items() if home[0] == room}
    displaced = {home: record for home, record in current.items() if home[0] != room}
    for entity, record in returned.items():
        take_back(world, entity, record)
    if times:
        level = game.level(key)
        now = times.get(level.files[0].name, 0.0) if has_neighbours(level) else time_in(world)
        _catch_up(world, room, returned, now)
        world.set_resource(RoomTime(now - world.tick.elapsed, times))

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
        set_aside_numbers(other, heroes_of(old or world))
        with build_world(game, other, seed, progress.carried_at_start, origins.get(other, Origin())) as neighbour:
            if other in progress.saved_levels:
                resume(neighbour, progress.saved_levels[other], progress.carried_at_start, unused)
                for hook in game.app.return_hooks:
                    hook(neighbour)
            return contents_of(neighbour, other)

    if has_neighbours(game.level(key)):
        join_surroundings(world, room, content, look_into, displaced, origins)
    for entity, record in returned.items():
        set_contacts(world, room, entity, record.contacts)
    on_loan = {loan.home for loan in loans_in(world).values()}
    in_use = {room, *progress.origins, *(home[0] for home in on_loan)}
    origins = {other: each for other, each in origins.items() if other in in_use}
    world.number_from(first_unused(world.store.next_id, origins.values()))
    return world, replace(
        progress,
        saved_levels={other: each for other, each in progress.saved_levels.items() if other != room},
        displaced={home: record for home, record in displaced.items() if home in on_loan or not record.resets},
        origins=origins,
    )


def _build_for(old: World, game: Game, seed: int, progress: Progress, origin: Origin) -> tuple[World, Origin]:
    """Build a level in which the heroes and their outfits have the numbers that they have in `old`.

    The level's own references to them are then right, and so are those that a `setup` makes. Which entities they are is
    known only once it is built, so unless `origin` has that right, it is built again.
    """
    world = build_world(game, progress.level, seed, progress.carried_at_start, origin)
    pairs = pair_heroes(old, world)
    for hero, counterpart in list(pairs.items()):
        pairs |= pair_outfits(old, hero, world, counterpart)
    counted = {number: place for place, number in origin.kept}
    own = range(origin.first, world.store.next_id)
    kept = tuple(sorted((counted.get(new, new), number) for number, new in pairs.items() if number not in own))
    if kept != origin.kept:
        world.close()
        origin = origin._replace(kept=kept)
        world = build_world(game, progress.level, seed, progress.carried_at_start, origin)
    return world, origin
