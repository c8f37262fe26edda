"""Reads and writes replay files: JSON, with one input change, sent event or checksum per line.

- `format`, `version`: "stepladder replay" and 3. Earlier ones have other checksums, and no `systems`, `edits` or
  `fields`.
- `engine`, `game`: the engine's version and the game's title.
- `level`, `later_levels`: where the run starts, and the other levels that it enters.
- `level_from_here`: for a level file outside the game, its path relative to the replay. A LEVEL on the command line
  overrides both.
- `mode`, `rate`, `seed`: used in place of the game's own.
- `content`: a digest of each data file that those levels load. Line endings, the folder and pictures don't count.
- `saved_game`: for a run that was loaded, the saved game that it starts from.
- `systems`, `edits`: for a test's run, the names of the systems that ran, and a saved game for each tick after which it
  changed the world.
- `inputs`: `[tick, actions]` wherever they change. Sticks and the mouse are `{name: value}`. A variable timestep adds
  each `dt`. Pauses, hit-stop and the frame rate aren't recorded, since they only change when ticks run.
- `events`: the sent events, as `[tick, class, fields]`.
- `checksums`: `[tick, state, running hash]` each second and at the end. `Replay.of` has only the last. The running hash
  covers the inputs and checksums before it, so an edit fails even if it changes no state.
- `fields`: a short code for each field of each entity at those ticks, packed, to explain a mismatch. A crowded run
  keeps them for fewer ticks. The line may be deleted.
- `end`: the last tick, and "stopped", "completed", "finished" or "crashed".
"""

import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from math import isfinite
from pathlib import Path
from typing import Any, Literal, NamedTuple

from stepladder.content.codec.decode import from_data
from stepladder.content.files.paths import PathLike, find_file, locate
from stepladder.content.files.read import check_version, read_json
from stepladder.content.saves import write_atomically
from stepladder.core.digest import digest
from stepladder.core.errors import ContentError
from stepladder.runtime.replay.input_log import InputChange
from stepladder.runtime.replay.packed_codes import pack_codes, unpack_codes
from stepladder.runtime.replay.sent_events import EventData
from stepladder.runtime.settings import Mode

FORMAT = "stepladder replay"
VERSION = 3

Outcome = Literal["stopped", "completed", "finished", "crashed"]


class ChecksumRow(NamedTuple):
    """The state's `checksum` after `tick`, and a `running_hash` of the file's inputs and checksums so far."""

    tick: int
    checksum: str
    running_hash: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Header:
    """What a replay needs in order to start. The field names are keys in the file."""

    version: int = 1
    engine: str
    game: str
    level: str
    level_from_here: str = ""  # for a level that is not one of the game's: its path from the replay's folder
    later_levels: tuple[str, ...] = ()
    mode: Mode
    rate: float
    seed: int
    content: dict[str, str] = field(default_factory=dict)
    systems: tuple[str, ...] | None = None  # by name, if a Sandbox ran others than the game's


@dataclass(frozen=True, slots=True)
class End:
    """How and when the run ended. The field names are keys in the file."""

    tick: int
    outcome: Outcome
    error: str = ""


@dataclass(frozen=True, slots=True)
class Recording:
    """A replay file's contents. The last checksum row is for the final tick; after a crash its checksum is empty."""

    header: Header
    changes: tuple[InputChange, ...]
    checksum_rows: tuple[ChecksumRow, ...]
    end: End
    events: Mapping[int, tuple[EventData, ...]] = field(default_factory=dict)  # by tick, in order
    saved_game: dict[str, Any] | None = None  # where the run starts, if it was loaded
    edits: Mapping[int, dict[str, Any]] = field(default_factory=dict)  # see edits.py; by the tick that they follow
    field_codes: Mapping[int, Mapping[str, str]] = field(default_factory=dict)  # see field_codes.py; by tick

    @property
    def first_tick(self) -> int:
        """How many ticks had run before the first input."""
        return 0 if self.saved_game is None else int(self.saved_game["ticks"])

    def running_hashes(self) -> Iterator[str]:
        """Yield each checksum row's correct running hash. It exposes even an edit that doesn't affect the state."""
        running_hash = digest((self.header.mode, float(self.header.rate), self.header.seed))
        pending = list(reversed(self.changes))
        unhashed_events = _event_rows(self.events)[::-1]
        for number, row in enumerate(self.checksum_rows, 1):
            last = number == len(self.checksum_rows)
            new_inputs: list[object] = []
            while pending and (last or pending[-1].tick <= row.tick):
                new_inputs.append(tuple(pending.pop()))
            while unhashed_events and (last or unhashed_events[-1][0] <= row.tick):
                new_inputs.append(json.dumps(unhashed_events.pop(), sort_keys=True))
            ending = (self.end.tick, self.end.outcome) if last else ()
            running_hash = digest((running_hash, new_inputs, row.tick, row.checksum, ending))[:8]
            yield running_hash

    def with_running_hashes(self) -> "Recording":
        """Return a copy with the running hashes filled in."""
        checksum_rows = (
            row._replace(running_hash=running_hash)
            for row, running_hash in zip(self.checksum_rows, self.running_hashes(), strict=True)
        )
        return replace(self, checksum_rows=tuple(checksum_rows))


def write_recording(recording: Recording, path: Path, level_file: Path | None) -> None:
    """Write a replay file. Pass `level_file` for a level that the game doesn't list, to store its relative path."""
    header, end = recording.header, recording.end
    data: dict[str, Any] = {"format": FORMAT, "version": header.version, "engine": header.engine, "game": header.game}
    data["level"] = header.level
    if level_file is not None and level_file.absolute().drive == path.absolute().drive:
        level_name = header.level.rpartition("#")[2] if "#" in header.level and not find_file(header.level) else ""
        relative = Path(os.path.relpath(level_file.resolve(), path.parent.resolve())).as_posix()
        data["level_from_here"] = relative + f"#{level_name}" * bool(level_name)
    if header.later_levels:
        data["later_levels"] = header.later_levels
    data |= {"mode": header.mode, "rate": header.rate, "seed": header.seed, "content": header.content}
    data |= {} if header.systems is None else {"systems": header.systems}
    data |= {"saved_game": recording.saved_game} if recording.saved_game else {}
    lines = [f"  {_json(name)}: {_json(value)}," for name, value in data.items()]
    parts: dict[str, Any] = {"inputs": map(_input_row, recording.changes)}
    parts |= {"events": _event_rows(recording.events)} if recording.events else {}
    parts |= {"edits": _edit_rows(recording.edits)} if recording.edits else {}
    for name, rows in (parts | {"checksums": recording.checksum_rows}).items():
        lines += [f'  "{name}": [', ",\n".join(f"    {_json(row)}" for row in rows), "  ],"]
    if recording.field_codes:
        lines.append(f'  "fields": "{pack_codes(recording.field_codes)}",')
    ending = {"tick": end.tick, "outcome": end.outcome} | ({"error": end.error} if end.error else {})
    text = "\n".join(("{", *filter(None, lines), f'  "end": {_json(ending)}', "}\n"))
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, text.encode(errors="backslashreplace"))


def read_recording(path: PathLike) -> Recording:
    """Read and validate a replay file."""
    data = read_json(path)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ContentError(path, "", "this is not a replay; make one with --record, or with solve")
    check_version(data, VERSION, path)
    file = os.fspath(path)
    for part in ("inputs", "checksums", "end"):
        if part not in data:
            raise ContentError(file, "", f'the file is cut off: it has no "{part}"')
    known = {name: data[name] for name in Header.__dataclass_fields__ if name in data}
    header = from_data(Header, known, file=file)
    if not 1 <= header.rate <= 100_000:
        raise ContentError(file, "rate", f"expected from 1 to 100000 ticks a second, found {header.rate:g}")
    end = from_data(End, data["end"], file=file, place="end")
    rows = from_data(list[tuple[int, str, str]], data["checksums"], file=file, place="checksums")
    checksum_rows = tuple(ChecksumRow(*row) for row in rows)
    changes = tuple(_parse_inputs(data["inputs"], file))
    _check_order([change.tick for change in changes], 1, file, "inputs")
    _check_order([row.tick for row in checksum_rows], 0, file, "checksums")
    if not checksum_rows or checksum_rows[-1].tick != end.tick:
        raise ContentError(file, "checksums", f"the file is cut off: there is none for its last tick, {end.tick}")
    events = _parse_events(data.get("events", []), end.tick, file)
    saved_game = data.get("saved_game")
    if saved_game is not None and not (isinstance(saved_game, dict) and type(saved_game.get("ticks")) is int):
        raise ContentError(file, "saved_game", "this is not a saved game")
    edits = _parse_edits(data.get("edits", []), file)
    codes = unpack_codes(data["fields"], file) if "fields" in data else {}
    header = _resolve_level_path(header, locate(path).parent)
    return Recording(header, changes, checksum_rows, end, events, saved_game, edits, codes)


def _edit_rows(tables: Mapping[int, Mapping[str, Any]]) -> list[tuple[int, dict[str, Any], list[str]]]:
    """Each tick, with the entries that differ from the table before, and the keys that are gone."""
    rows, last = [], dict[str, Any]()
    for tick, table in sorted(tables.items()):
        changed = {key: value for key, value in table.items() if key not in last or last[key] != value}
        rows.append((tick, changed, [key for key in last if key not in table]))
        last = dict(table)
    return rows


def _parse_edits(rows: Any, file: str) -> dict[int, dict[str, Any]]:
    tables, last = {}, dict[str, Any]()
    for number, row in enumerate(rows if isinstance(rows, list) else [rows]):
        match row:
            case [int(tick), dict(changed), list(gone)]:
                tables[tick] = last = {key: value for key, value in last.items() if key not in gone} | changed
            case _:
                raise ContentError(file, f"edits[{number}]", f"expected a tick and a table, found {_json(row)[:60]}")
    return tables


def _resolve_level_path(header: Header, folder: Path) -> Header:
    """Use the level's path relative to the replay if that file exists, and otherwise the path as recorded."""
    relative = header.level_from_here
    for name, level_name in ((relative, ""), relative.rpartition("#")[::2]):
        if name and (found := find_file(name, folder)):
            return replace(header, level=str(found) + f"#{level_name}" * bool(level_name))
    return header


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _input_row(change: InputChange) -> list[object]:
    digital = all(value == 1 for value in change.actions.values())
    row: list[object] = [change.tick, list(change.actions) if digital else change.actions]
    return row if change.dt is None else [*row, change.dt]


def _parse_inputs(rows: Any, file: str) -> Iterator[InputChange]:
    listed: list[Any] = rows if isinstance(rows, list) else [rows]
    for number, row in enumerate(listed):
        match row:
            case [int(tick), list() | dict() as held, *dt] if len(dt) < 2 and all(isinstance(n, str) for n in held):
                values = held if isinstance(held, dict) else dict.fromkeys(held, 1.0)
                if all(map(_is_number, (*values.values(), *dt))) and all(seconds > 0 for seconds in dt):
                    actions = {name: float(values[name]) for name in sorted(values)}
                    yield InputChange(tick, actions, float(dt[0]) if dt else None)
                    continue
        cause = f'expected a tick and its actions, such as [31, ["jump", "right"]], found {_json(row)[:60]}'
        raise ContentError(file, f"inputs[{number}]", cause)


def _event_rows(events: Mapping[int, tuple[EventData, ...]]) -> list[tuple[int, str, dict[str, Any]]]:
    return [(tick, *event) for tick, sent in events.items() for event in sent]


def _parse_events(rows: Any, last_tick: int, file: str) -> dict[int, tuple[EventData, ...]]:
    events: dict[int, list[EventData]] = {}
    first = 1
    for number, row in enumerate(rows if isinstance(rows, list) else [rows]):
        match row:
            case [int(tick), str(name), dict(fields)] if first <= tick <= last_tick:
                events.setdefault(tick, []).append(EventData(name, fields))
                first = tick
            case _:
                wanted = f'a tick from {first} to {last_tick}, a class and its fields, such as [{first}, "Give", {{}}]'
                raise ContentError(file, f"events[{number}]", f"expected {wanted}, found {_json(row)[:60]}")
    return {tick: tuple(sent) for tick, sent in events.items()}


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) < 1e300 and isfinite(value)


def _check_order(ticks: list[int], first: int, file: str, part: str) -> None:
    for number, tick in enumerate(ticks):
        if tick < first:
            raise ContentError(file, f"{part}[{number}]", f"ticks go in order, so expected {first} or more: {tick}")
        first = tick + 1
