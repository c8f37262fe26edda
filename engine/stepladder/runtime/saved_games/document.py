"""A run as the JSON document of a saved game. loading.py reads it back.

It is one object, with `"format": "stepladder saved game"` and `"version": 2`. Version 1 holds every entity whole.

- `slot`, `saved_at`, `play_time`, `level_name`, `game_over`: what a list of slots shows.
- `levels`: each level's hash, and the names of what it places: an editor's id, a cell, or a child's path.
- `sources`: a stamp of the levels' files. While it holds, loading builds only the room that the player is in.
- `prefabs`: each prefab's values and children, to tell what a patch has changed.
- `classes`: the annotations and members of the classes in the file.
- `states`: each world, as how it differs from its level. It is JSON, compressed with zlib, in Base64 after a CRC-32.

A state has a table of `objects`. An object has its `class`, its `fields` by name and, for a collection, its `items`;
`{"ref": 3}` stands for another object in the table. A component that was placed lists the fields that play has
`changed`. A remembered room stays packed until it is entered. After a patch to a class or to the components of a
prefab, every room is read and checked on loading.
"""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from stepladder.content.codec.decode import from_data
from stepladder.core.errors import ContentError
from stepladder.core.snapshot import Snapshot
from stepladder.core.state.portable import DamagedState, Writer, naming_the_place
from stepladder.core.version import __version__
from stepladder.runtime.game import Game
from stepladder.runtime.rooms.origin import Origin
from stepladder.runtime.rooms.progress import Progress, RunState
from stepladder.runtime.rooms.travel import origin_of
from stepladder.runtime.saved_games.classes import saveable_classes
from stepladder.runtime.saved_games.content_migrations import describe_content
from stepladder.runtime.saved_games.level_keys import LevelEntry, list_name
from stepladder.runtime.saved_games.packing import is_whole
from stepladder.runtime.saved_games.parts import parts_of
from stepladder.runtime.saved_games.writing import Part, finish_part

FORMAT = "stepladder saved game"
VERSION = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Header:
    """All of the document but its `states` and `classes`. The field names are keys in the file."""

    format: str
    version: int
    game: str
    game_version: int
    engine: str
    slot: str = ""
    saved_at: str
    play_time: float
    level_name: str
    seed: int
    ticks: int
    level: str
    first_level: str
    next_level: str | None = None
    arrive_at: str = ""
    completed: bool = False
    game_over: bool = False
    completed_levels: tuple[str, ...] = ()
    exits: int = 0
    order: tuple[str, ...] = ()
    near: tuple[str, ...] = ()
    with_statics: tuple[str, ...] = ()
    levels: dict[str, LevelEntry] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)
    content: dict[str, str] = field(default_factory=dict)
    prefabs: str = ""


def encode_in_steps(game: Game, run: RunState) -> Iterator[int]:
    """Do the slow part of `write_document` ahead of it. Each step yields roughly how many objects it has handled."""
    parts = parts_of(game)
    for key in _hashed_levels(game, run.progress) - parts.levels.keys():
        parts.level(game, key)
        yield len(game.content.unchecked_template(key).entities)
    for key, origin, snapshot in _worlds(game, run).values():
        yield from parts.encode(game, key, run.seed, origin, snapshot)


def write_document(game: Game, run: RunState) -> dict[str, Any]:
    for _ in encode_in_steps(game, run):
        pass
    progress, key, parts = run.progress, run.progress.level, parts_of(game)
    states = {name: parts.worlds[snapshot] for name, (_, _, snapshot) in _worlds(game, run).items()}
    states["run"] = _write_progress(game, run)
    named = [key, run.first_level, *filter(None, [progress.next_level]), *progress.completed_levels]
    hashed = _hashed_levels(game, progress)
    levels = {}
    for each in dict.fromkeys([*named, *sorted(hashed)]):
        digest, placed = parts.level(game, each) if each in hashed else ("", "")
        levels[each] = {
            "hash": digest,
            "index": game.levels.index(each) if each in game.levels else -1,
            "placed": placed,
        }
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": game.title,
        "game_version": game.save_version,
        "engine": __version__,
        "saved_at": datetime.datetime.now(datetime.UTC).isoformat(timespec="microseconds"),
        "play_time": run.play_time,
        "level_name": str(game.level(key).number or game.level(key).name),  # as the HUD calls it
        "seed": run.seed,
        "ticks": run.ticks,
        "level": key,
        "first_level": run.first_level,
        "next_level": progress.next_level,
        "arrive_at": progress.arrive_at,
        "completed": progress.completed,
        "game_over": run.game_over,
        "completed_levels": list(progress.completed_levels),
        "exits": progress.exits,
        "order": [list_name(each) for each in game.levels],
        "near": list(game.content.rooms_near(key)),  # itself first
        "levels": levels,
        "sources": dict(parts.sources.stamps),
        "content": describe_content(game),
        "prefabs": parts.prefabs(game),
        "classes": dict(
            sorted({name: each for part in states.values() for name, each in part.classes.items()}.items())
        ),
        "with_statics": [name for name, part in states.items() if part.has_statics],
        "states": {name: part.packed for name, part in states.items()},
    }


def _worlds(game: Game, run: RunState) -> dict[str, tuple[str, Origin, Snapshot]]:
    progress, key = run.progress, run.progress.level
    worlds = {"world": (key, origin_of(game, progress, key), run.world)}
    if progress.entry_snapshot:
        worlds["entry"] = key, origin_of(game, progress, key), progress.entry_snapshot
    for room, left in progress.saved_levels.items():
        worlds[f"room {room}"] = room, progress.origins.get(room, Origin()), left
    return worlds


def _hashed_levels(game: Game, progress: Progress) -> set[str]:
    """Those that the run holds something of."""
    homes = (room for room, _ in progress.displaced)
    return {progress.level, *game.content.rooms_near(progress.level), *progress.saved_levels, *progress.origins, *homes}


def _write_progress(game: Game, run: RunState) -> Part:
    progress, classes = run.progress, saveable_classes(game)
    carried = list(progress.carried_at_start.values())
    root = {"carried": carried, "displaced": dict(progress.displaced), "unsent": [tuple(each) for each in run.unsent]}
    places = [*((f"resource {type(each).__name__}", each) for each in carried), ("an entity in another room", root)]
    new = parts_of(game).new_world(game, progress.level, run.seed, origin_of(game, progress, progress.level))
    writer = Writer(new.vocabulary(classes))
    with naming_the_place(lambda: places):
        return finish_part(writer, {"root": writer.write(root), "origins": dict(progress.origins)}, classes)


def read_header(game: Game, document: Any, file: str) -> Header:
    """DamagedState if the document is corrupt, and ContentError if it is sound but not for this game."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ContentError(file, "", "this is not a saved game")
    for name, newest, what in (("version", VERSION, "Stepladder"), ("game_version", game.save_version, "the game")):
        if isinstance(document.get(name), int) and document[name] > newest:
            raise ContentError(
                file, "", f"it is from a newer version of {what} (format {document[name]}, not {newest})"
            )
    try:
        header = from_data(
            Header, {name: document[name] for name in Header.__dataclass_fields__ if name in document}, file=file
        )
        datetime.datetime.fromisoformat(header.saved_at)
    except (ContentError, ValueError) as error:
        raise DamagedState(file, "", str(error).removeprefix(f"{file}: ")) from None
    states = document.get("states")
    if not (isinstance(states, dict) and {"world", "run"} <= states.keys() and header.level in header.levels):
        raise DamagedState(file, "", 'its "states" are incomplete')
    if header.version == 1:
        is_sound = all(isinstance(each, dict) and isinstance(each.get("objects"), list) for each in states.values())
    else:
        packed = [*states.values(), *(each.placed for each in header.levels.values() if each.hash)]
        packed += filter(None, [header.prefabs])
        is_sound = isinstance(document.get("classes"), dict) and all(map(is_whole, packed))
    if not is_sound:
        raise DamagedState(file, "", "the state in it is damaged")
    if header.game != game.title:
        raise ContentError(file, "", f'it was saved by "{header.game}", and this is "{game.title}"')
    return header
