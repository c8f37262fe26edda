"""Layout: the one description of a class's state, which snapshots, checksums and the portable form all follow.

An object's *contents* are a flat list: its slots, then its `__dict__` if it has one, then the items of its built-in
base class. Nothing here looks inside those values, so the callers can walk a graph of any depth without recursion.
"""

import dataclasses
import pathlib
import types
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from keyword import iskeyword
from random import SystemRandom
from typing import Any, NamedTuple

from stepladder.core.build_parity import as_float, float_fields
from stepladder.core.state.builtin_types import STATIC, BuiltinType, Items, builtin_type_of, class_name
from stepladder.core.state_types import CACHE, Static, UnsupportedValue, is_display_only

PRIMITIVES = frozenset({type(None), bool, int, float, str, bytes})

_MADE_IN_PYTHON = 1 << 9  # Py_TPFLAGS_HEAPTYPE
_MADE_IN_C = 1 << 8  # Py_TPFLAGS_IMMUTABLETYPE


class Unset(Static):
    """Stands for a slot that has no value."""


UNSET = Unset()


class Packer(NamedTuple):
    """Compiled code that reads and writes many objects of one compiled class, with its floats and flags as bytes."""

    numbers: tuple[str, ...]
    others: tuple[str, ...]
    pack: Callable[[Items, Items], bytes]
    """Append the objects' `others` to the second list, and return their `numbers` as little-endian doubles."""
    unpack: Callable[[Items, bytes, Items], None]


packers: dict[type, Packer] = {}
"""Filled by components/packers.py in the compiled build."""

leaf_types: set[type] = set(PRIMITIVES)
"""The classes met so far whose instances never change and hold nothing that does. Snapshots keep them by reference."""

layouts: dict[type, "Layout"] = {}


class Layout:
    """How to read, refill and make the instances of one class."""

    def __init__(self, kind: type, builtin: BuiltinType | None) -> None:
        self.kind: Any = kind
        self.builtin = builtin
        self.name = _portable_name(kind, builtin)
        opaque = builtin is not None and builtin.opaque
        fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) and not opaque else ()
        self.fields = {field.name: field for field in fields}
        slots = {} if opaque else _slots_of(kind, builtin)
        defaults = {field.name: field.default for field in fields if field.metadata == CACHE}
        defaults |= getattr(kind, "__caches__", {})  # how a class that is not a dataclass says it
        self.caches = {name: (slots.pop(name)[1], default) for name, default in defaults.items() if name in slots}
        """The slots that are not state, each with its descriptor and the value that a new instance gets."""
        self.slots = tuple(slots)
        self._accessors = [accessor for accessor, _ in slots.values()]
        self._descriptors = [descriptor for _, descriptor in slots.values()]
        self.has_dict = not opaque and kind.__dictoffset__ != 0
        self.width = len(slots) + self.has_dict
        """How many of the contents come before the built-in type's items."""
        self.immutable = builtin is not None and builtin.write is None
        """Whether `new` makes the built-in part whole. Its attributes may still change."""
        self.is_leaf = builtin is not None and self.immutable and builtin.scalar and not self.width
        cached = [n for base in kind.__mro__ for n, member in vars(base).items() if isinstance(member, cached_property)]
        self.floats = float_fields.get(kind, ())
        """The slots whose numbers count as floats, whatever was put in them."""
        self.unhashed = frozenset([*cached, *(f.name for f in fields if f.metadata == CACHE or is_display_only(f))])
        """The attributes that checksums leave out, as they follow from the others or are only for display."""
        packer = packers.get(kind)
        self.packer = packer if packer and {*packer.numbers, *packer.others} == {*slots} else None

    def contents(self, value: Any) -> Items:
        try:
            contents = self.read_all((value,)) if self.width else []
        except AttributeError:
            contents = self.read_unset(value)
        return contents + self.builtin.read(value) if self.builtin else contents

    def read_unset(self, value: Any) -> Items:
        """The slots and `__dict__` of an object in which a slot may have no value."""
        contents: Items = []
        for descriptor in self._descriptors:
            try:
                contents.append(descriptor.__get__(value))
            except AttributeError:
                contents.append(UNSET)
        return [*contents, vars(value)] if self.has_dict else contents

    def attributes(self, contents: Items) -> dict[Any, Any]:
        """The values of the slots and of the `__dict__`, by name."""
        found = {name: value for name, value in zip(self.slots, contents, strict=False) if value is not UNSET}
        for name in self.floats:
            found[name] = as_float(found[name])
        return found | contents[self.width - 1] if self.has_dict else found

    def refill(self, value: Any, contents: Items) -> None:
        """Make an object's contents these. It calls none of the class's own methods."""
        for descriptor, item in zip(self._descriptors, contents, strict=False):
            if item is not UNSET:
                descriptor.__set__(value, item)
            else:
                with suppress(AttributeError):
                    descriptor.__delete__(value)
        if self.has_dict and vars(value) is not contents[self.width - 1]:
            object.__setattr__(value, "__dict__", contents[self.width - 1])
        if self.builtin and self.builtin.write:
            self.builtin.write(value, contents[self.width :])

    def new(self, items: Items) -> Any:
        """An instance for `refill` to complete, made without its `__init__`. `items` are the built-in type's."""
        value = self.builtin.new(self.kind, items) if self.builtin else self._allocator.__new__(self.kind)
        for descriptor, default in self.caches.values():
            descriptor.__set__(value, default)
        return value

    @cached_property
    def _allocator(self) -> Any:
        return _native_base(self.kind)

    # These two are generated from the class's own slot names, as dataclasses does: several times faster than getattr.

    @cached_property
    def read_all(self) -> Callable[[Any], Items]:
        """The slots and `__dict__` of many objects, in one list. AttributeError if a slot has no value."""
        row = [f"item.{name}" if name else f"slots[{n}].__get__(item)" for n, name in enumerate(self._accessors)]
        row += ["vars(item)" if _intercepts_reads(self.kind) else "item.__dict__"] * self.has_dict
        body = f"for item in items: flat += ({''.join(f'{each}, ' for each in row)})"
        return self._compile(f"def run(items):\n flat = []\n {body}\n return flat")

    @cached_property
    def write_all(self) -> Callable[[Items, Iterable[Sequence[Any]]], None]:
        """Give each object a row of values, for a class with no built-in part. It may raise AttributeError."""
        targets, lines = [], []
        for n, name in enumerate(self._accessors):
            if name and self.kind.__setattr__ is object.__setattr__:
                targets.append(f"item.{name}, ")
            else:
                targets.append(f"v{n}, ")
                lines.append(f"if item.{name} is not v{n}: " * bool(name) + f"slots[{n}].__set__(item, v{n})")
        if self.has_dict:
            targets.append("attributes, ")
            lines.append("if vars(item) is not attributes: assign(item, '__dict__', attributes)")
        loop = f"for item, ({''.join(targets)}) in zip(items, rows):"
        return self._compile(f"def run(items, rows):\n {loop}\n  " + "\n  ".join(lines or ["pass"]))

    def _compile(self, source: str) -> Callable[..., Any]:
        scope: dict[str, Any] = {"slots": self._descriptors, "assign": object.__setattr__}
        exec(source, scope)
        function: Callable[..., Any] = scope["run"]
        return function


def layout_of(value: object) -> Layout:
    """The layout of a value's class. UnsupportedValue if that is not plain data."""
    return layouts.get(type(value)) or _checked(layout_of_class(type(value)), value)


def layout_of_class(kind: type) -> Layout | None:
    """A class's layout, or None if its instances hold state that can't be reached."""
    if kind not in layouts:
        builtin = builtin_type_of(kind)
        if issubclass(kind, SystemRandom) or not (builtin or is_plain_class(kind)):
            return None
        layouts[kind] = Layout(kind, builtin)
        if layouts[kind].is_leaf:
            leaf_types.add(kind)
    return layouts[kind]


def is_plain_class(kind: type) -> bool:
    """Whether all of an instance's state is in its attributes: a class written in Python, or a compiled dataclass."""
    native = _native_base(kind)
    if native is not object:
        return "__dataclass_fields__" in vars(native) and native.__base__ is object
    written = all(base.__flags__ & (_MADE_IN_PYTHON | _MADE_IN_C) == _MADE_IN_PYTHON for base in kind.__mro__[:-1])
    return kind is not object and written and (kind.__dictoffset__ != 0 or hasattr(kind, "__slots__"))


def _checked(layout: Layout | None, value: object) -> Layout:
    if layout is None:
        raise UnsupportedValue(value)
    return layout


def _native_base(kind: type) -> Any:
    """The class whose C code allocates an instance."""
    return next(base for base in kind.__mro__ if isinstance(vars(base).get("__new__"), types.BuiltinFunctionType))


def _intercepts_reads(kind: type) -> bool:
    return hasattr(kind, "__getattr__") or isinstance(kind.__getattribute__, types.FunctionType)


def _slots_of(kind: type, builtin: BuiltinType | None) -> dict[str, tuple[str, Any]]:
    """For each slot's name: the attribute that reads it directly, or "" if none does, and its descriptor."""
    found: dict[str, tuple[str, Any]] = {}
    for base in reversed(kind.__mro__):
        if builtin and issubclass(builtin.kind, base):
            continue
        compiled_fields = vars(base).get("__dataclass_fields__", ())
        for attribute, member in vars(base).items():
            is_slot = isinstance(member, types.MemberDescriptorType) and "__slots__" in vars(base)
            if is_slot or (isinstance(member, types.GetSetDescriptorType) and member.__name__ in compiled_fields):
                direct = getattr(kind, attribute, None) is member and not _intercepts_reads(kind)
                found[member.__name__] = (attribute if direct and not iskeyword(attribute) else "", member)
    return found


def _portable_name(kind: type, builtin: BuiltinType | None) -> str:
    if kind in (pathlib.PosixPath, pathlib.WindowsPath):
        return "Path"
    if builtin is STATIC and kind.__module__.startswith("stepladder."):
        return "Static"  # so that the engine can rename its content classes
    return f"numpy.{kind.__name__}" if kind.__module__.startswith("numpy") else class_name(kind)
