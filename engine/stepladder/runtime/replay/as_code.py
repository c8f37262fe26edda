"""Turns a run's input into the lines of a test, and values into the Python that makes them."""

import dataclasses
import enum
import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from math import isfinite

from stepladder.runtime.replay.sent_events import RecordedInput, event_from_data

POINTER = ("pointer_x", "pointer_y")


class Code:
    """Writes values as Python, and notes the `classes` that it names."""

    def __init__(self) -> None:
        self.classes: dict[type, None] = {}

    def of(self, value: object) -> str:
        kind = type(value)
        if isinstance(value, enum.Enum):
            return (
                f"{self._name(kind)}.{value.name}" if str(value.name).isidentifier() else self._call(kind, value.value)
            )
        if isinstance(value, type):
            return self._name(value)
        if dataclasses.is_dataclass(value):
            given = [(each, getattr(value, each.name)) for each in dataclasses.fields(value) if each.init]
            words = (f"{each.name}={self.of(item)}" for each, item in given if item != each.default)
            return f"{self._name(kind)}({', '.join(words)})"
        if isinstance(value, tuple) and kind is not tuple:
            return self._call(kind, *value)
        if isinstance(value, Mapping):
            return "{" + ", ".join(f"{self.of(key)}: {self.of(item)}" for key, item in value.items()) + "}"
        if isinstance(value, list | tuple | set | frozenset):
            items = ", ".join(
                sorted(map(self.of, value)) if isinstance(value, set | frozenset) else map(self.of, value)
            )
            if isinstance(value, tuple):
                return f"({items}{',' * (len(value) == 1)})"
            return f"[{items}]" if kind is list else f"{kind.__name__}([{items}])"
        if isinstance(value, float) and not isfinite(value):
            return f'float("{value}")'
        return json.dumps(value, ensure_ascii=False) if isinstance(value, str) and value.isprintable() else repr(value)

    def _call(self, kind: type, *arguments: object) -> str:
        return f"{self._name(kind)}({', '.join(map(self.of, arguments))})"

    def _name(self, kind: type) -> str:
        self.classes[kind] = None
        return kind.__qualname__.rpartition("<locals>.")[2]


def input_lines(frames: Iterable[RecordedInput], events: Mapping[str, type], code: Code) -> Iterator[str]:
    """A line for each stretch of the same input, and one for each event that was sent."""
    pointer = (0.0, 0.0)
    spans: list[tuple[RecordedInput, int]] = []
    for _, alike in groupby(frames, key=lambda frame: (dict(frame), frame.dt)):
        for number, frame in enumerate(alike):
            starts = number == 0 or bool(frame.events)
            spans.append((frame, 1) if starts else (spans[-1][0], spans.pop()[1] + 1))
    for frame, ticks in spans:
        yield from (f"box.send({code.of(event_from_data(each, events))})" for each in frame.events)
        words = [code.of(name) for name, value in frame.items() if value == 1 and name not in POINTER]
        if analog := {name: value for name, value in frame.items() if value != 1 and name not in POINTER}:
            words.append(code.of(analog))
        keywords = [f"dt={frame.dt!r}"] * (frame.dt is not None)
        if (at := (frame.get(POINTER[0], 0.0), frame.get(POINTER[1], 0.0))) != pointer:
            pointer = at
            keywords.insert(0, f"pointer={code.of(tuple(int(each) if each.is_integer() else each for each in at))}")
        if words or keywords:
            yield f"box.hold({', '.join((*words, *[f'ticks={ticks}'] * (ticks > 1), *keywords))})"
        else:
            yield f"box.step({ticks})"
