"""A run as the JSON document of a saved game, and back. docs/saves.md describes the format."""

import copy
import datetime
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

from stepladder.content.codec.decode import from_data
from stepladder.core.errors import ContentError
from stepladder.core.snapshot import Snapshot
from stepladder.core.state.portable import DamagedState, Vocabulary, from_portable, to_portable
from stepladder.core.translation import tr
from stepladder.core.version import __version__
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.level_list import is_inline_level
from stepladder.runtime.replay.sent_events import EventData
from stepladder.runtime.rooms import travel
from stepladder.runtime.rooms.origin import Origin
from stepladder.runtime.rooms.progress import Progress, RunState
from stepladder.runtime.saved_games.classes import how_to_declare, saveable_classes
from stepladder.runtime.saved_games.content_migrations import describe_content, migrate_content
from stepladder.runtime.saved_games.worlds import level_hash, read_world, write_world
from stepladder.runtime.world_builder import build_world

FORMAT = "stepladder saved game"
VERSION = 1


@dataclass(frozen=True, slots=True)
class LevelEntry:
    """A level's hash, and its place in the game's list, by which an inline level is found after its text is edited."""

    hash: str
    index: int = -1


@dataclass(frozen=True, slots=True, kw_only=True)
class Header:
    """All of the document but its `states`. The field names are keys in the file."""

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
    completed_levels: tuple[str, ...] = ()
    levels: dict[str, LevelEntry] = field(default_factory=dict)
    content: dict[str, str] = field(default_factory=dict)


def write_document(game: Game, run: RunState) -> dict[str, Any]:
    progress, classes, key = run.progress, saveable_classes(game), run.progress.level
    carried = list(progress.carried_at_start.values())
    root = {"carried": carried, "displaced": dict(progress.displaced), "unsent": [tuple(each) for each in run.unsent]}
    root["origins"] = [(room, *origin) for room, origin in progress.origins.items()]
    places = [*((f"resource {type(each).__name__}", each) for each in carried), ("an entity in another room", root)]
    states = {"world": write_world(game, key, run.world)}
    if progress.entry_snapshot:
        states["entry"] = write_world(game, key, progress.entry_snapshot)
    states |= {f"room {room}": write_world(game, room, left) for room, left in progress.saved_levels.items()}
    states["run"] = to_portable(root, Vocabulary(classes, {}, how_to_declare), lambda: places)
    named = [key, run.first_level, *filter(None, [progress.next_level]), *progress.completed_levels]
    hashed = {key, *game.content.rooms_near(key), *progress.saved_levels, *(room for room, _ in progress.displaced)}
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": game.title,
        "game_version": game.save_version,
        "engine": __version__,
        "saved_at": datetime.datetime.now(datetime.UTC).isoformat(timespec="microseconds"),
        "play_time": run.play_time,
        "level_name": game.level(key).name,
        "seed": run.seed,
        "ticks": run.ticks,
        "level": key,
        "first_level": run.first_level,
        "next_level": progress.next_level,
        "arrive_at": progress.arrive_at,
        "completed": progress.completed,
        "completed_levels": list(progress.completed_levels),
        "levels": {
            each: {
                "hash": level_hash(game, each) if each in hashed else "",
                "index": game.levels.index(each) if each in game.levels else -1,
            }
            for each in dict.fromkeys([*named, *sorted(hashed)])
        },
        "content": describe_content(game),
        "states": states,
    }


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
    tables = states.values() if isinstance(states, dict) and {"world", "run"} <= states.keys() else [None]
    if not all(isinstance(table, dict) and isinstance(table.get("objects"), list) for table in tables):
        raise DamagedState(file, "", 'its "states" are incomplete')
    if header.game != game.title:
        raise ContentError(file, "", f'it was saved by "{header.game}", and this is "{game.title}"')
    return header


def read_document(game: Game, document: Any, file: str) -> tuple[RunState, list[str]]:
    """The run, and a sentence for each level that starts afresh because it has changed."""
    header = read_header(game, document, file)
    keys = {old: _key_today(game, old, entry) for old, entry in header.levels.items()}
    changed = {
        keys[old] or old
        for old, entry in header.levels.items()
        if keys[old] is None or (entry.hash and entry.hash != level_hash(game, keys[old] or ""))
    }
    states = _migrated(
        game, header, document["states"], {old: new for old, new in keys.items() if new not in (old, None)}, file
    )
    today = keys.get(header.level)
    key = game.level_key(None) if today is None else today
    with build_world(game, key, header.seed, {}):  # this imports the engine's classes that the game uses
        classes = saveable_classes(game)

    def world(name: str, room: str, *, changed: bool = False) -> Snapshot:
        return read_world(game, room, states[name], file, changed=changed)

    root = from_portable(states["run"], Vocabulary(classes), file)
    try:
        carried = {type(resource): resource for resource in root["carried"]}
        displaced = {home: record for home, record in root["displaced"].items() if home[0] not in changed}
        unsent = tuple(EventData(*each) for each in root["unsent"])
        origins = {room: Origin(*origin) for room, *origin in root.get("origins", ()) if room not in changed}
    except (KeyError, TypeError, AttributeError) as error:
        raise DamagedState(file, "", f"the state in it is damaged: {error!r:.200}") from None
    rooms = {keys.get(name.removeprefix("room ")): name for name in states if name.startswith("room ")}
    starts_afresh = today is None or today in changed
    progress = Progress(
        key,
        carried,
        world("entry", key) if "entry" in states and not starts_afresh else None,
        {room: world(name, room) for room, name in rooms.items() if room is not None and room not in changed},
        tuple(level for old in header.completed_levels if (level := keys.get(old)) is not None),
        header.completed,
        None if header.next_level is None else keys.get(header.next_level) or game.level_key(None),
        header.arrive_at,
        displaced,
        origins,
    )
    snapshot = world("world", key, changed=starts_afresh)
    if starts_afresh or changed & game.content.rooms_near(key).keys():
        with World() as saved:
            saved.restore(snapshot)
            renewed, progress = travel.after_patch(game, header.seed, saved, progress, changed, afresh=starts_afresh)
        with renewed:
            snapshot = renewed.snapshot()
    first_level = keys.get(header.first_level) or game.level_key(None)
    run = RunState(header.seed, first_level, header.ticks, header.play_time, progress, snapshot, unsent)
    run = migrate_content(game, run, header.content, file)
    lost = [room for room in rooms if room in changed] + [key] * starts_afresh
    names = dict.fromkeys(game.level(room).name for room in lost if room is not None)
    return run, [tr("{level} has changed since the game was saved, so it starts afresh.", level=name) for name in names]


def _key_today(game: Game, key: str, entry: LevelEntry) -> str | None:
    """A saved level's key, which differs if the game was moved or an inline level edited. None if it is gone."""
    if is_inline_level(key):
        listed = game.levels[entry.index] if 0 <= entry.index < len(game.levels) else ""
        return key if key in game.levels or entry.index < 0 else listed if is_inline_level(listed) else None
    file, mark, room = key.rpartition("#") if "#" in key else (key, "", "")
    same_name = (each.partition("#")[0] for each in game.levels if not is_inline_level(each))
    moved = [each + mark + room for each in same_name if PurePath(each).name == PurePath(file.replace("\\", "/")).name]
    for candidate in [*moved, key] if PurePath(file).is_absolute() and key not in moved else [key, *moved]:
        try:
            game.level(candidate)
        except ContentError:
            continue
        return candidate
    return None


def _migrated(game: Game, header: Header, states: dict[str, Any], keys: dict[str, Any], file: str) -> dict[str, Any]:
    """The states as this version of the game would have written them."""
    steps = range(header.game_version, game.save_version) if game.migrate else range(0)
    if not (steps or keys):
        return states
    states = copy.deepcopy(states)
    objects = [each for table in states.values() for each in table["objects"] if isinstance(each, dict)]
    for each in objects:
        if each.get("class") == "tuple" and isinstance(each.get("items"), list):  # an entity's home names its room
            each["items"] = [keys.get(item, item) if isinstance(item, str) else item for item in each["items"]]
    for version in steps:
        try:
            for each in objects:
                each.setdefault("fields", {})
                assert game.migrate
                game.migrate(each, version)
        except Exception as error:  # This may be a bug in the game, so the file is not treated as corrupt.
            raise ContentError(file, "", f"updating it from version {version} failed with {error!r}") from error
    return states
