"""How each of Python's own types is taken apart into a flat list of items, and put together again.

The methods are called on the built-in class and not on the object, so a subclass that overrides them changes nothing.
"""

import datetime
import enum
import numbers
import pathlib
import struct
import sys
import uuid
from array import array
from collections import OrderedDict, defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import chain
from random import Random
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeAlias

from stepladder.core.state_types import Static

Items: TypeAlias = list[Any]


class Views(NamedTuple):
    """For a type whose objects may look into another's memory."""

    find: Callable[[Items], dict[int, Items]]
    """Describe, by id, each view that shares memory with another of these objects: its owner, and its place in that.

    The description is empty if such a view can't be made again.
    """
    new: Callable[[Any, Items, Items], Any]
    """Make a view from its class, its items and that description."""


@dataclass(frozen=True, slots=True)
class BuiltinType:
    """The part of an object that its built-in base class holds, as opposed to its attributes."""

    kind: type
    read: Callable[[Any], Items]
    new: Callable[[Any, Items], Any]
    """Make an instance of a subclass: whole if the type is immutable, and otherwise empty."""
    write: Callable[[Any, Items], object] | None = None
    """Replace the items. None if the type is immutable."""
    scalar: bool = False
    """Whether the items are always numbers, text or bytes, made anew by each `read`."""
    hashed: bool = False
    """Whether the type hashes its items, which must then be complete before it is filled."""
    unordered: bool = False
    canonical: Callable[[Any], Items] | None = None
    """The items that a checksum sees, if `read` gives different ones on different platforms."""
    opaque: bool = False
    """Whether the object is kept by reference, and its attributes are not state."""
    views: Views | None = None


class DefaultFactory(Static):
    """The function that a defaultdict calls. It is kept by reference, though a function elsewhere is refused."""

    def __init__(self, function: Callable[[], object]) -> None:
        self.function = function


def class_name(kind: type) -> str:
    """A class's name in checksums and saves. It doesn't depend on the module or the function that defines it."""
    return kind.__qualname__.rpartition("<locals>.")[2]


def _mutable(
    base: Any, read: Callable[[Any], Items], write: Callable[[Any, Items], object], **options: Any
) -> BuiltinType:
    return BuiltinType(base, read, lambda kind, items: base.__new__(kind), write, **options)


def _immutable(base: Any, read: Callable[[Any], Items], **options: Any) -> BuiltinType:
    """A type whose items are its constructor's arguments."""
    return BuiltinType(base, read, lambda kind, items: base.__new__(kind, *items), scalar=True, **options)


def _write_dict(base: Any, mapping: Any, items: Items) -> None:
    base.clear(mapping)
    for key, value in zip(items[::2], items[1::2], strict=True):
        base.__setitem__(mapping, key, value)


def _read_dict(base: Any, mapping: Any) -> Items:
    return list(chain.from_iterable(base.items(mapping)))


def _read_defaultdict(mapping: defaultdict[Any, Any]) -> Items:
    factory = mapping.default_factory
    return [
        factory if factory is None or isinstance(factory, type) else DefaultFactory(factory),
        *_read_dict(dict, mapping),
    ]


def _write_defaultdict(mapping: defaultdict[Any, Any], items: Items) -> None:
    mapping.default_factory = items[0].function if isinstance(items[0], DefaultFactory) else items[0]
    _write_dict(dict, mapping, items[1:])


def _write_array(numbers: "array[Any]", items: Items) -> None:
    array.__setitem__(numbers, slice(None), array(items[0], items[1] if items[0] in "uw" else _unpacked(items)))


def _array_format(typecode: str, count: int) -> str:
    """Eight bytes a number, little-endian, since the size of a C long depends on the platform."""
    return f"<{count}{'d' if typecode in 'fd' else 'q' if typecode.islower() else 'Q'}"


def _unpacked(items: Items) -> tuple[Any, ...]:
    return struct.unpack(_array_format(items[0], len(items[1]) // 8), items[1])


def _read_array(numbers: "array[Any]") -> Items:
    code = numbers.typecode
    return [code, numbers.tounicode() if code in "uw" else struct.pack(_array_format(code, len(numbers)), *numbers)]


_MERSENNE_TWISTER: Any = Random.__base__
_RANDOM_WORDS = struct.Struct("<625I")


def _time_zone(value: datetime.time | datetime.datetime) -> str | float | None:
    """A named zone's key, or a fixed offset in seconds."""
    offset = value.utcoffset()
    return getattr(value.tzinfo, "key", None) or (None if offset is None else offset.total_seconds())


def _new_time(base: Any, kind: type, items: Items) -> Any:
    *parts, zone, fold = items
    if isinstance(zone, str):
        from zoneinfo import ZoneInfo

        return base.__new__(kind, *parts, ZoneInfo(zone), fold=fold)
    return base.__new__(
        kind, *parts, None if zone is None else datetime.timezone(datetime.timedelta(0, zone)), fold=fold
    )


def _read_time(value: datetime.time | datetime.datetime) -> Items:
    return [value.hour, value.minute, value.second, value.microsecond, _time_zone(value), value.fold]


def _cannot_be_made(kind: type, items: Items) -> Any:
    raise TypeError(f"a {kind.__name__} can't be made from data")


ENUM = BuiltinType(
    enum.Enum,
    lambda member: [member.value if isinstance(member, enum.Flag) else member.name],
    lambda kind, items: kind(items[0]) if issubclass(kind, enum.Flag) else kind[items[0]],
    scalar=True,
    opaque=True,
)
CLASS = BuiltinType(type, lambda kind: [class_name(kind)], _cannot_be_made, scalar=True, opaque=True)
STATIC = BuiltinType(Static, lambda content: [content.state_digest()], _cannot_be_made, scalar=True, opaque=True)
OTHER_NUMBER = BuiltinType(numbers.Number, lambda number: [str(number)], _cannot_be_made, scalar=True, opaque=True)

BUILTIN_TYPES: tuple[BuiltinType, ...] = (  # a subclass comes before its base
    ENUM,
    CLASS,
    STATIC,
    BuiltinType(tuple, lambda items: list(tuple.__iter__(items)), lambda kind, items: tuple.__new__(kind, items)),
    BuiltinType(
        frozenset,
        lambda items: list(frozenset.__iter__(items)),
        lambda kind, items: frozenset.__new__(kind, items),
        hashed=True,
        unordered=True,
    ),
    _mutable(list, list.copy, lambda value, items: list.__setitem__(value, slice(None), items)),
    _mutable(set, lambda items: list(set.__iter__(items)), set.__init__, hashed=True, unordered=True),
    _mutable(
        deque,
        lambda items: [items.maxlen, *deque.__iter__(items)],
        lambda value, items: deque.__init__(value, items[1:], items[0]),
    ),
    _mutable(defaultdict, _read_defaultdict, _write_defaultdict, hashed=True),
    _mutable(
        OrderedDict,
        lambda value: _read_dict(OrderedDict, value),
        lambda value, items: _write_dict(OrderedDict, value, items),
        hashed=True,
    ),
    _mutable(
        dict, lambda value: _read_dict(dict, value), lambda value, items: _write_dict(dict, value, items), hashed=True
    ),
    _mutable(SimpleNamespace, lambda value: [], lambda value, items: None),
    _mutable(
        bytearray,
        lambda value: [bytes(memoryview(value))],
        lambda value, items: bytearray.__setitem__(value, slice(None), items[0]),
        scalar=True,
    ),
    BuiltinType(array, _read_array, lambda kind, items: array.__new__(kind, items[0]), _write_array, scalar=True),
    _mutable(
        Random,
        lambda random: [_RANDOM_WORDS.pack(*_MERSENNE_TWISTER.getstate(random))],
        lambda random, items: _MERSENNE_TWISTER.setstate(random, _RANDOM_WORDS.unpack(items[0])),
        scalar=True,
    ),
    _immutable(int, lambda value: [int.__add__(value, 0)]),
    _immutable(float, lambda value: [float.__mul__(value, 1.0)]),
    _immutable(str, lambda value: [str.__str__(value)]),
    _immutable(bytes, lambda value: [bytes(memoryview(value))]),
    _immutable(complex, lambda value: [value.real, value.imag]),
    _immutable(range, lambda value: [value.start, value.stop, value.step]),
    _immutable(Fraction, lambda value: [value.numerator, value.denominator]),
    _immutable(Decimal, lambda value: [Decimal.__str__(value)]),
    _immutable(datetime.timedelta, lambda value: [value.days, value.seconds, value.microseconds]),
    BuiltinType(
        datetime.datetime,
        lambda value: [value.year, value.month, value.day, *_read_time(value)],
        lambda kind, items: _new_time(datetime.datetime, kind, items),
        scalar=True,
    ),
    _immutable(datetime.date, lambda value: [value.year, value.month, value.day]),
    BuiltinType(datetime.time, _read_time, lambda kind, items: _new_time(datetime.time, kind, items), scalar=True),
    BuiltinType(uuid.UUID, lambda value: [value.hex], lambda kind, items: kind(items[0]), scalar=True, opaque=True),
    BuiltinType(
        pathlib.PurePath, lambda path: [path.as_posix()], lambda kind, items: kind(items[0]), scalar=True, opaque=True
    ),
)


def builtin_type_of(kind: type) -> BuiltinType | None:
    """What `kind` derives from, or None if it is none of the types that are known here."""
    candidates = BUILTIN_TYPES
    if "numpy" in sys.modules:  # the engine never imports it first
        from stepladder.core.state.numpy_types import NUMPY_TYPES

        candidates = (ENUM, STATIC, *NUMPY_TYPES, *candidates)
    return next((builtin for builtin in (*candidates, OTHER_NUMBER) if issubclass(kind, builtin.kind)), None)
