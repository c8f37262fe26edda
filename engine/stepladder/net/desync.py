"""A desync's replay, which also holds the states of its last ticks, and finding where two of them first differ.

Inputs alone would not do: played again on one machine, they give only that machine's side of the story.

It is an ordinary replay whose `desync` key, of version 1, has those states.
"""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from stepladder.content.codec.decode import from_data
from stepladder.content.files.read import read_json
from stepladder.content.saves import write_atomically
from stepladder.core.errors import ContentError
from stepladder.core.state.plain_values import Attributes
from stepladder.net.session import Session
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.replay import Replay

STATES_VERSION = 1
_MISSING = "nothing"
_MAX_DEPTH = 12
_MAX_OTHER_FIELDS = 5


class State(NamedTuple):
    """`changes` has each field that differs from the state before, as text; None if it is gone."""

    tick: int
    checksum: str
    changes: dict[str, str | None]


class Side(NamedTuple):
    name: str
    replay: Replay
    states: list[State]


def side_of(session: Session) -> Side:
    """This machine's side of a desync, once its tick is confirmed."""
    run, states = session.playthrough, []
    before: dict[str, str] = {}
    present = run.snapshot()
    for tick, snapshot in session.rollback.snapshots.items():
        Playthrough.restore(run, snapshot)
        now = dict(_fields(run.world.state()))
        changes = {name: now.get(name) for name in now | before if now.get(name) != before.get(name)}
        states.append(State(tick, run.checksum(), changes))
        before = now
    Playthrough.restore(run, present)
    return Side(f"player {session.player}", Replay.of(run), states)


def write_side(side: Side, path: Path) -> None:
    """Write an ordinary replay, with one more key that playback ignores."""
    side.replay.save(path)
    extra = json.dumps({"version": STATES_VERSION, "states": side.states})
    text = path.read_text(encoding="utf-8").removesuffix("\n}\n")
    write_atomically(path, f'{text},\n  "desync": {extra}\n}}\n'.encode())


def read_side(path: str | os.PathLike[str]) -> Side:
    replay, extra = Replay.load(path), read_json(path).get("desync", {"version": STATES_VERSION, "states": []})
    if not isinstance(extra, dict) or extra.get("version") != STATES_VERSION:
        raise ContentError(path, "desync", f"expected version {STATES_VERSION}; a newer Stepladder may read this")
    rows = from_data(list[tuple[int, str, dict[str, str | None]]], extra.get("states"), file=path, place="states")
    return Side(os.fspath(path), replay, [State(*row) for row in rows])


def first_difference(one: Side, other: Side) -> str | None:
    """Describe the first tick and field in which two machines' matches differ. None if they don't."""
    first, second = one.replay.recording, other.replay.recording
    for name in ("version", "game", "seed", "mode", "rate"):
        if getattr(first.header, name) != getattr(second.header, name):
            return f"These are not the same match: the {name} differs."
    end = min(first.end.tick, second.end.tick)
    inputs = zip(one.replay.inputs(), other.replay.inputs(), strict=False)
    for tick, (held, also_held) in enumerate(inputs, 1):
        if held != also_held or first.events.get(tick) != second.events.get(tick):
            return f"These are not the same match: the input differs on tick {tick}."
    checksums = [{row.tick: row.checksum for row in each.checksum_rows} for each in (first, second)]
    for side, known in zip((one, other), checksums, strict=True):
        known |= {state.tick: state.checksum for state in side.states}
    shared = [tick for tick in sorted(checksums[0].keys() & checksums[1].keys()) if tick <= end]
    tick = next((tick for tick in shared if checksums[0][tick] != checksums[1][tick]), -1)
    if tick < 0:
        return None
    mine, theirs = _fields_at(one, tick), _fields_at(other, tick)
    names = [name for name in mine | theirs if mine.get(name) != theirs.get(name)] if mine and theirs else []
    exact = "First difference" if tick == 0 or tick - 1 in shared else "First known difference"
    if not names:
        cause = (
            "in state that is carried from an earlier level" if mine and theirs else "but a file has no states for it"
        )
        return f"{exact}: tick {tick}, {cause}."
    values = f"{mine.get(names[0], _MISSING):.200} for {one.name}, and {theirs.get(names[0], _MISSING):.200}"
    lines = [f"{exact}: tick {tick}, {names[0]} is {values} for {other.name}."]
    if others := names[1:]:
        more = f" and {len(others) - _MAX_OTHER_FIELDS} more" * (len(others) > _MAX_OTHER_FIELDS)
        lines.append(f"On that tick these differ too: {'; '.join(others[:_MAX_OTHER_FIELDS])}{more}.")
    return "\n".join(lines)


def _fields_at(side: Side, tick: int) -> dict[str, str]:
    fields: dict[str, str | None] = {}
    for state in side.states:
        fields |= state.changes
        if state.tick == tick:
            return {name: value for name, value in fields.items() if value is not None}
    return {}


def _fields(state: dict[str, Any]) -> Iterator[tuple[str, str]]:
    """Every value in `World.state`, by a name such as "entity 3, Position.x"."""
    roots = [
        (f"entity {entity}, {kind}", each) for entity, held in state["entities"].items() for kind, each in held.items()
    ]
    roots += state["resources"].items()
    roots += [(f"{part}.{name}", each) for part in ("events", "tick") for name, each in state[part].items()]
    for name, value in roots:
        yield from _leaves(name, value, 0)


def _leaves(name: str, value: Any, depth: int) -> Iterator[tuple[str, str]]:
    if value and isinstance(value, dict | list) and depth < _MAX_DEPTH and name != "tick.random":
        if isinstance(value, Attributes) and depth:
            yield name, value.class_name
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(f"{name}[{key}]" if isinstance(key, int) else f"{name}.{key}", item, depth + 1)
    else:
        yield name, repr(value)
