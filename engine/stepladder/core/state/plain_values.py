"""State as numbers, text, lists and dicts, for `World.state` and for showing where two states differ."""

import enum
import struct
import zlib
from collections.abc import Iterator
from numbers import Integral
from pathlib import PurePath
from random import Random
from typing import Any

from stepladder.core.state.checksum import checksum_of
from stepladder.core.state.layout import PRIMITIVES, Layout, layout_of
from stepladder.core.state_types import Static

_IN_PROGRESS = object()


class Attributes(dict[str, Any]):
    """An object's attributes. It equals a plain dict of them, and another object's only if their classes agree."""

    __slots__ = ("class_name",)

    def __init__(self, class_name: str, attributes: dict[str, Any]) -> None:
        super().__init__(attributes)
        self.class_name = class_name

    def __eq__(self, other: object) -> bool:
        return getattr(other, "class_name", self.class_name) == self.class_name and super().__eq__(other) is True

    def __ne__(self, other: object) -> bool:
        return not self == other


class PlainValues:
    """Converts the values of one state. An object that leads to a cycle is written out once, and then by its number."""

    def __init__(self) -> None:
        self._done: dict[int, tuple[object, Any]] = {}  # by id: the object, kept alive, and what stands for it
        self._references = 0

    def of(self, root: object) -> Any:
        result: list[Any] = []
        stack: list[tuple[Any, int, list[Any], Iterator[Any], list[Any]]] = [(None, 0, [], iter([root]), result)]
        while True:
            for value in stack[-1][3]:
                plain = self._at_once(value)
                if plain is _IN_PROGRESS:
                    self._done[id(value)] = (value, _Reference(f"<object {len(self._done)}>"))
                    layout = layout_of(value)
                    contents = layout.contents(value)
                    attributes = sorted(layout.attributes(contents).items(), key=lambda item: str(item[0]))
                    items = value.tolist() if hasattr(layout.kind, "tolist") else _items_of(value, layout, contents)
                    items = items if isinstance(items, list) else [items]
                    values = iter([*(item for _, item in attributes), *items])
                    stack.append((value, self._references, [name for name, _ in attributes], values, []))
                    break
                stack[-1][4].append(plain)
            else:
                value, references, names, _, parts = stack.pop()
                if not stack:
                    return result[0]
                plain = _assemble(value, names, parts)
                if references == self._references:
                    self._done[id(value)] = (value, plain)
                stack[-1][4].append(plain)

    def _at_once(self, value: Any) -> Any:
        if type(value) in PRIMITIVES or layout_of(value).is_leaf:
            return plain_leaf(value)
        if type(value) is Random:
            return plain_random(value)
        plain = self._done.get(id(value), (None, _IN_PROGRESS))[1]
        if isinstance(plain, _Reference):
            self._references += 1
            return str(plain)
        return plain


class _Reference(str):
    __slots__ = ()


def _items_of(value: Any, layout: Layout, contents: list[Any]) -> list[Any]:
    if isinstance(value, dict):
        return [part for pair in dict.items(value) for part in pair]
    return list(value) if isinstance(value, bytearray) or hasattr(layout.kind, "maxlen") else contents[layout.width :]


def _assemble(value: Any, names: list[Any], parts: list[Any]) -> Any:
    layout = layout_of(value)
    attributes, items = dict(zip(map(str, names), parts, strict=False)), parts[len(names) :]
    if isinstance(value, dict):
        items = [items[start : start + 2] for start in range(0, len(items), 2)]
    elif isinstance(value, set | frozenset):
        items.sort(key=lambda item: checksum_of(item) if isinstance(item, list | dict) else ascii(item))
    if layout.builtin is None or layout.builtin.kind.__name__ == "SimpleNamespace":
        return Attributes(layout.name, attributes)
    if attributes:
        return Attributes(layout.name, attributes | {"[]": items})
    return items[0] if isinstance(value, int | float | str) else items


def plain_leaf(value: object) -> object:
    """A value that never changes, as a number, text or None."""
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < 2**53 else float(value)
    if isinstance(value, enum.Enum):
        return f"{type(value).__name__}.{value.name}"
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Static):
        return value.state_digest()
    if isinstance(value, type):
        return value.__qualname__
    if isinstance(value, PurePath):
        return value.as_posix()
    return None if value is None else str(value)


def plain_random(random: Random) -> list[Any]:
    _, words, spare = random.getstate()
    return [zlib.crc32(struct.pack(f"<{len(words)}I", *words)), spare]


def by_class_name(values: dict[type, Any]) -> dict[str, Any]:
    """Plain values by the names of their classes, in order. Static content, which is "", is left out."""
    found: dict[str, Any] = {}
    for kind in sorted(values, key=lambda kind: kind.__name__):
        name = kind.__name__
        while name in found:  # two classes of one name, from different modules
            name += "'"
        if values[kind] != "":
            found[name] = values[kind]
    return found
