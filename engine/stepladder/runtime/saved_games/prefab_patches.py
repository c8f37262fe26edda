"""Follows a patch to the prefabs where a level can't: for what is outside its room, or was spawned in play."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from stepladder.components.motion import Position
from stepladder.content.building.spawning import SpawnLog, complete
from stepladder.content.prefabs.prefab import Prefabs
from stepladder.core.snapshot import Snapshot
from stepladder.runtime.game import Game
from stepladder.runtime.rooms.borrowing import Home, Loans
from stepladder.runtime.rooms.origin import Origin, first_unused, next_block
from stepladder.runtime.rooms.progress import RunState
from stepladder.runtime.saved_games.packing import unpack
from stepladder.runtime.saved_games.parts import parts_of
from stepladder.runtime.saved_games.placed import child_name, describe_values, fields_of


def follow_prefabs(game: Game, run: RunState, packed: str, changed: Collection[str], file: str) -> RunState:
    """`packed` is the `Parts.prefabs` that it was saved with. The `changed` rooms start afresh anyway."""
    if packed in ("", parts_of(game).prefabs(game)):
        return run
    old, new = unpack(packed, file), unpack(parts_of(game).prefabs(game), file)
    run = _with_new_values(game, run, old, changed)
    gained = {
        name: old[name]["children"] for name in old.keys() & new if old[name]["children"] != new[name]["children"]
    }
    return _with_new_children(game, run, gained) if gained else run


def _with_new_values(game: Game, run: RunState, old: dict[str, Any], changed: Collection[str]) -> RunState:
    progress = run.progress

    def follow(home: Home, components: Iterable[Any]) -> None:
        """A value that is still the old prefab's becomes what the entity's room places today."""
        room, entity = home
        if room in changed or (origin := progress.origins.get(room, Origin())).shared:
            return
        today = parts_of(game).new_world(game, room, run.seed, origin)
        template, placed = game.content.unchecked_template(room), today.snapshot.to_data()
        names = {origin.number_at(index): prefab.name for index, (prefab, _) in enumerate(template.spawns())}
        names |= placed.resources[SpawnLog].prefabs if SpawnLog in placed.resources else {}
        if (name := names.get(entity)) not in old:
            return
        before, now = old[name]["values"], describe_values(game.content.classifier(16).prefabs, name)
        for each in (each for each in components if type(each) in placed.entities.get(entity, ())):
            for field, value in fields_of(placed.entities[entity][type(each)]).items():
                path = f"{type(each).__name__}.{field}"
                if now.get(path) != before.get(path) == repr(getattr(each, field, None)):
                    object.__setattr__(each, field, value)

    def followed(snapshot: Snapshot) -> Snapshot:
        data = snapshot.to_data()
        loans = data.resources[Loans].by_entity if Loans in data.resources else {}
        taken = {home[1]: home for home, each in progress.displaced.items() if not each.components}  # by a hero
        for entity, home in (taken | {entity: loan.home for entity, loan in loans.items()}).items():
            if entity in data.entities:
                follow(home, [*data.entities[entity].values(), *(loans[entity].withheld if entity in loans else ())])
        return Snapshot.from_data(data)

    for home, record in progress.displaced.items():
        follow(home, record.components)
    entry = progress.entry_snapshot and followed(progress.entry_snapshot)
    return replace(run, world=followed(run.world), progress=replace(progress, entry_snapshot=entry))


def _with_new_children(game: Game, run: RunState, had: dict[str, list[str]]) -> RunState:
    """They are numbered from a block of their own, as each room's numbers are its alone."""
    progress = run.progress
    unused = first = next_block(first_unused(run.world.to_data().next_entity, progress.origins.values()))

    def completed(snapshot: Snapshot, *, is_played: bool = False) -> Snapshot:
        nonlocal unused
        with game.app.new_world(run.seed, game.settings.rate) as world:
            world.restore(snapshot)
            world.number_from(start := unused)
            prefabs = world.resource(Prefabs)
            for entity, name in list((world.find_resource(SpawnLog) or SpawnLog({})).prefabs.items()):
                if name in had and name in prefabs.by_name and world.has(entity, Position):
                    earlier, children = list(had[name]), []
                    for child in prefabs.get(name).children:
                        with suppress(ValueError):
                            earlier.remove(child_name(prefabs.get(child)))
                            continue
                        children.append(child)
                    added = tuple(children[len(earlier) :])  # as many as are gone were only changed
                    complete(world, entity, replace(prefabs.get(name), children=added), sized=True)
            unused = world.store.next_id
            return world.snapshot() if unused > (first if is_played else start) else snapshot

    rooms = {room: completed(left) for room, left in progress.saved_levels.items()}
    entry = progress.entry_snapshot and completed(progress.entry_snapshot, is_played=True)
    world = completed(run.world, is_played=True)
    return replace(run, world=world, progress=replace(progress, saved_levels=rooms, entry_snapshot=entry))
