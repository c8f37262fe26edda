"""A saved game's document as a run in the game as it is now: right, or refused with the cause.

The docstring of SavedGames says what becomes of each change.
"""

import copy
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count
from typing import Any

from stepladder.core.errors import StepladderError
from stepladder.core.snapshot import Snapshot
from stepladder.core.translation import tr
from stepladder.runtime.game import Game
from stepladder.runtime.replay.sent_events import EventData, event_from_data
from stepladder.runtime.rooms import travel
from stepladder.runtime.rooms.origin import Origin, first_unused, next_block
from stepladder.runtime.rooms.progress import Progress, RunState
from stepladder.runtime.saved_games.away_from_home import with_new_components
from stepladder.runtime.saved_games.classes import saveable_classes
from stepladder.runtime.saved_games.content_migrations import migrate_content
from stepladder.runtime.saved_games.document import read_header, write_document
from stepladder.runtime.saved_games.field_types import shape_of
from stepladder.runtime.saved_games.level_keys import LevelKeys
from stepladder.runtime.saved_games.level_migrations import EditedLevels, migrate_levels
from stepladder.runtime.saved_games.migration import versions_to_migrate
from stepladder.runtime.saved_games.packing import unpack
from stepladder.runtime.saved_games.parts import parts_of
from stepladder.runtime.saved_games.placed import placed_names, renumbered
from stepladder.runtime.saved_games.prefab_patches import follow_prefabs
from stepladder.runtime.saved_games.reading import Source, StoredWorld, read_world
from stepladder.runtime.saved_games.version_1 import old_names, old_order, upgrade_world
from stepladder.runtime.saved_games.writing import Part


def read_document(game: Game, document: Any, file: str) -> tuple[RunState, list[str]]:
    """The run, and a sentence for each level that starts afresh because it has changed, or other such loss."""
    notes: list[str] = []
    loader = _Loader(game, document, file)
    with loader.source.reporting_damage():
        run = loader.run()
    if loader.edited.current or loader.edited.remembered:
        run = migrate_levels(game, run, loader.edited, file)
    run = migrate_content(game, loader.joined(run), loader.header.content, file, notes.append)
    if any(each not in parts_of(game).worlds for each in run.progress.saved_levels.values()):
        with suppress(StepladderError):  # the next save reports it
            write_document(game, run)  # so that the rooms are not all encoded in the frame of that save
    for name in (game.level(room).name for room in loader.afresh):
        notes.append(tr("{level} has changed since the game was saved, so it starts afresh.", level=name))
    return run, list(dict.fromkeys(notes))


class _Loader:
    """Levels go by today's keys here. One that is gone keeps the key that it had."""

    def __init__(self, game: Game, document: Any, file: str) -> None:
        self.header = header = read_header(game, document, file)
        self.afresh: list[str] = []
        self._game, self._file, self._states, self._parts = game, file, document["states"], parts_of(game)
        self._is_version_1 = header.version == 1
        self._has_same_levels = self._parts.sources.adopt(game, header.sources)
        if self._has_same_levels:
            known = {key: (entry.hash, entry.placed) for key, entry in header.levels.items() if entry.hash}
            for key in known.keys() - self._parts.levels.keys():
                self._parts.levels[key] = known[key]
        order = old_order(game, header.levels) if self._is_version_1 else header.order
        self._keys = LevelKeys(game, header.levels, order, same=self._has_same_levels)
        renamed = {old: new for old, new in self._keys.today.items() if new is not None and new != old}
        self.source = Source(game, file, header.game_version, document.get("classes"), renamed)
        self._key = self._keys.nearest(header.level, file)
        self._room = game.content.levels.identity(self._key)
        self._migrates = bool(game.app.level_migrations)
        migrates_all = self._migrates and header.game_version < game.save_version
        self._changed = {
            self._today(old)
            for old, entry in header.levels.items()
            if (new := self._keys.today[old]) is None
            or (entry.hash and (migrates_all or entry.hash != self._parts.level(game, new)[0]))
        }
        self._has_changed = self._today(header.level) in self._changed
        self.edited = EditedLevels(self._has_changed and self._migrates and self._keys.today[header.level] is not None)
        self._starts_afresh = self._has_changed and not self.edited.current
        self._edited_origins: dict[str, Origin] = {}  # as they were saved
        self._origin = Origin()  # of the level that is being played
        self._origins: dict[str, Origin] = {}
        self._added: dict[str, set[int]] = {}  # for each level that places other entities than it did
        self._lost: set[tuple[str, int]] = set()
        self._next_entity = 0

    def run(self) -> RunState:
        game, header, keys, key = self._game, self.header, self._keys, self._key
        rooms = {name.removeprefix("room "): name for name in self._states if name.startswith("room ")}
        for room in () if self._has_same_levels else filter(None, map(keys.today.get, rooms)):
            game.content.level_template(room)  # an error in it is no reason to forget it
        table, world = self._table("run"), self._table("world")
        self._renumber(table.get("origins", {}), world, rooms)
        origin = self._origin
        snapshot = self._read(world, key, origin)
        new = self._parts.new_world(game, key, header.seed, origin)
        self.source.migrate(table["objects"])
        reader = self.source.read(table["objects"], new.vocabulary(saveable_classes(game)), lambda _: None)
        root = reader.read(table["root"])
        unsent = tuple(EventData(*each) for each in root["unsent"])
        for each in unsent:
            event_from_data(each, game.app.events, file=self._file, place="an event that was sent")

        has_other_rules = self._parts.sources.has_other_rules(header.sources)
        is_current = self._has_same_classes() and not has_other_rules
        edited = {now: name for old, name in rooms.items() if (now := keys.today.get(old)) and now in self._changed}
        self.afresh = [*(() if self._migrates else edited), *[key] * self._starts_afresh]
        self.edited.displaced = root["displaced"]
        for room, name in edited.items() if self._migrates else ():
            self.edited.remembered[room] = self._read(self._table(name), room, self._edited_origins[room])
        has_entry = "entry" in self._states and not self._starts_afresh
        completed = tuple(level for old in header.completed_levels if (level := keys.today.get(old)) is not None)
        progress = Progress(
            key,
            {type(resource): resource for resource in root["carried"]},
            self._world("entry", key, origin, is_current=is_current) if has_entry else None,
            {
                room: self._world(name, room, self._origins.get(room, Origin()), is_current=is_current)
                for old, name in rooms.items()
                if (room := self._today(old)) not in self._changed
            },
            completed,
            header.completed,
            None if header.next_level is None else keys.nearest(header.next_level, self._file),
            header.arrive_at,
            {
                home: each
                for home, each in root["displaced"].items()
                if home[0] not in self._changed and home not in self._lost
            },
            self._origins,
            header.exits or len(completed),
        )
        first_level = keys.today.get(header.first_level) or game.level_key(None)
        ticks, seconds = header.ticks, header.play_time
        run = RunState(header.seed, first_level, ticks, seconds, progress, snapshot, unsent, header.game_over)
        run = follow_prefabs(game, run, header.prefabs, self._changed, self._file)
        return with_new_components(game, run, self.source.shapes or (), self._changed) if has_other_rules else run

    def joined(self, run: RunState) -> RunState:
        """The run in a level that starts afresh if it has changed, and that meets its neighbours as they are now."""
        game, progress = self._game, run.progress
        near = set(game.content.rooms_near(self._key)) - {self._key, self._room}
        was_near = {self._today(each) for each in self.header.near[1:]}
        if (
            not self._has_changed
            and not (near & {*self._changed, *self._added})
            and (self._is_version_1 or near == was_near)
        ):
            return run

        def entered(snapshot: Snapshot, progress: Progress) -> tuple[Snapshot, Progress]:
            with game.app.new_world(run.seed, game.settings.rate) as saved:
                saved.restore(snapshot)
                if self._starts_afresh:
                    world, progress = travel.start_afresh(game, run.seed, saved, progress)
                else:
                    world, progress = travel.rejoin(game, run.seed, saved, progress, self._changed)
            with world:
                return world.snapshot(), progress

        if progress.entry_snapshot:
            entry, at_entry = entered(progress.entry_snapshot, progress)
            progress = replace(progress, entry_snapshot=entry, origins=at_entry.origins)
        snapshot, progress = entered(run.world, progress)
        return replace(run, world=snapshot, progress=progress)

    def _today(self, key: str) -> str:
        return key if (found := self._keys.today.get(key)) is None else found

    def _table(self, name: str) -> Any:
        if not self._is_version_1:
            return unpack(self._states[name], self._file)
        table = self._states[name]
        if self.source.renamed or versions_to_migrate(self._game, self.header.game_version):
            table = copy.deepcopy(table)
        return table if name == "run" else upgrade_world(table, self._game)

    def _renumber(self, saved: dict[str, Any], world: dict[str, Any], rooms: dict[str, str]) -> None:
        """Set each level's origin so that what it placed keeps its number, and what is new to it gets an unused one."""
        game, header = self._game, self.header
        origins = {}
        for room, (start, kept, exits, moved, *rest) in saved.items():
            origins[room] = Origin(start, tuple(map(tuple, kept)), exits, tuple(map(tuple, moved)), *rest)
        unused = count(first := next_block(first_unused(world["clock"]["next_entity"], origins.values())))
        here = header.near[0] if header.near else header.level
        for old in dict.fromkeys([here, *rooms, *origins]):
            room = self._room if old == here else self._today(old)
            is_migrated = self._migrates and old in rooms and self._keys.today[old]
            if old != here and room in self._changed and not is_migrated:
                continue
            origin = origins.get(old, Origin(shared=True))
            if self._is_version_1:
                names = placed_names(game, room)
                before = old_names(world if old == here else self._table(rooms[old]), names)
            elif (placed := header.levels[old].placed) == self._parts.level(game, room)[1]:
                before = names = []
            else:
                before, names = unpack(placed, self._file), placed_names(game, room)
            if before != names:
                had, origin = _numbers(origin, len(before)), renumbered(origin, before, names, unused)
                has = _numbers(origin, len(names))
                self._added[room] = has - had
                self._lost |= {(room, entity) for entity in had - has}
            if old == here:
                self._origin = origin
            if room in self._changed or (old == here and self._has_changed):
                self._edited_origins[room] = origin
            elif old in origins or before != names:
                self._origins[room] = origin
        self._next_entity = given if (given := next(unused)) > first else 0

    def _has_same_classes(self) -> bool:
        """Whether the file's objects are as this version of the game would write them."""
        game, shapes = self._game, self.source.shapes
        if shapes is None or self.source.renamed or versions_to_migrate(game, self.header.game_version):
            return False
        classes = saveable_classes(game)
        return all(
            name in classes and list(shape_of(classes[name]).items()) == list(shape.items())
            for name, shape in shapes.items()
        )

    def _world(self, name: str, key: str, origin: Origin, *, is_current: bool) -> Snapshot:
        """One in which nothing can have gone wrong is left packed until it is needed, and is saved again as it is."""
        room = self._room if name == "entry" else key
        if (
            not is_current
            or room in self._added
            or name in self.header.with_statics
            or (name == "entry" and self._next_entity)
        ):
            return self._read(self._table(name), key, origin)
        packed = self._states[name]
        stored = StoredWorld(partial(_read_packed, self.source, packed, key, self.header.seed, origin))
        self._parts.worlds[stored] = Part(packed, self.source.shapes or {})
        return stored

    def _read(self, written: dict[str, Any], key: str, origin: Origin) -> Snapshot:
        new = self._parts.new_world(self._game, key, self.header.seed, origin)
        added = self._added.get(self._game.content.levels.identity(key))
        return read_world(self.source, written, new, added, self._next_entity)


def _read_packed(source: Source, packed: str, key: str, seed: int, origin: Origin) -> Snapshot:
    with source.reporting_damage():
        new = parts_of(source.game).new_world(source.game, key, seed, origin)
        return read_world(source, unpack(packed, source.file), new)


def _numbers(origin: Origin, how_many: int) -> set[int]:
    return {origin.number_at(index) for index in range(how_many)}
