"""What an annotation allows in a save. A class is only ever taken from an annotation or from BUILT_IN."""

import collections.abc as abc
import dataclasses
import functools
import sys
import types
import typing
from collections import Counter, OrderedDict, defaultdict, deque
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath
from typing import Any, Literal, NamedTuple, TypeVar

from stepladder.content.files.validation import (
    SCALAR_NAMES,
)

# The keys of a tagged value: {"$type": "Shield", "armour": 2}, or {"$type": "tuple", "$value": [1, 2]}.
TYPE, VALUE, FACTORY, MAXLEN = "$type", "$value", "$factory", "$maxlen"

SCALARS = (type(None), bool, int, float, str)
COLLECTIONS = (list, tuple, set, frozenset, deque)
MAPPINGS = (dict, Counter, OrderedDict, defaultdict)
BUILT_IN: dict[str, type] = {
    **{kind.__name__: kind for kind in (*SCALARS, *COLLECTIONS, *MAPPINGS, PurePosixPath, PureWindowsPath)},
    "Path": type(Path()),
}

_CONCRETE: dict[Any, type] = {
    **dict.fromkeys((abc.Sequence, abc.Iterable, abc.Collection), tuple),
    **dict.fromkeys((abc.Mapping, abc.MutableMapping), dict),
    **{abc.MutableSequence: list, abc.Set: frozenset, abc.MutableSet: set},
    **{Path: type(Path()), PurePath: type(PurePath())},
}
_WRAPPERS = (typing.Annotated, typing.Final, typing.Required, typing.NotRequired)


class Option(NamedTuple):
    """One member of a union, or a whole plain annotation. `kind` is a class, Any or Literal."""

    kind: Any
    arguments: tuple[Any, ...] = ()

    def allows(self, kind: type) -> bool:
        """Whether a value of exactly this class may stand here. One built-in container may stand for another."""
        if self.kind is Literal:
            return any(type(choice) is kind for choice in self.arguments)
        if typing.is_typeddict(self.kind):
            return kind is dict
        if kind is self.kind or kind not in BUILT_IN.values():
            return kind is self.kind
        return (
            self.kind is Any
            or (kind, self.kind) in ((int, float), (float, int))
            or (kind in COLLECTIONS and (self.kind in COLLECTIONS or is_named_tuple(self.kind)))
            or (kind in MAPPINGS and self.kind in MAPPINGS)
            or (issubclass(kind, PurePath) and is_subclass(self.kind, PurePath))
        )

    def item_hints(self, count: int) -> list[Any] | None:
        """The annotation of each item of a collection, or None if it can't have that many."""
        if is_named_tuple(self.kind):
            hints = list(self.field_hints().values())
        elif self.kind is tuple and self.arguments and self.arguments[-1] is not ...:
            hints = list(self.arguments)
        else:
            return [self.arguments[0] if self.arguments else Any] * count
        return hints if len(hints) == count else None

    def entry_hints(self) -> tuple[Any, Any]:
        """The annotations of a mapping's keys and values."""
        key, value, *_ = (*self.arguments, Any, Any)
        return key, value

    def field_hints(self) -> dict[str, Any]:
        """The annotation of each field of a dataclass, named tuple or TypedDict, with type arguments filled in."""
        hints = _field_hints(self.kind)
        given = dict(zip(getattr(self.kind, "__parameters__", ()), self.arguments, strict=False))
        return {name: _substitute(hint, given) for name, hint in hints.items()} if given else hints


def options_of(hint: Any) -> list[Option]:
    """Flatten an annotation's unions, aliases and wrappers."""
    origin, arguments = typing.get_origin(hint) or hint, typing.get_args(hint)
    if hint is None:
        return [Option(type(None))]
    if type(origin).__name__ == "TypeAliasType":
        return options_of(_substitute(origin.__value__, dict(zip(origin.__type_params__, arguments, strict=False))))
    if isinstance(hint, typing.NewType):
        return options_of(hint.__supertype__)
    if origin in _WRAPPERS:
        return options_of(arguments[0] if arguments else Any)
    if origin in (typing.Union, types.UnionType):
        return [option for member in arguments for option in options_of(member)]
    if hint is object or not (isinstance(origin, type) or origin is Literal):
        return [Option(Any)]
    if origin in _CONCRETE:
        origin = _CONCRETE[origin]
        arguments = (*arguments, ...) if origin is tuple and arguments else arguments
    return [Option(origin, arguments)]


def options_for(kind: type, options: list[Option]) -> list[Option]:
    """The options that allow a class, with those that name it first."""
    return sorted((option for option in options if option.allows(kind)), key=lambda option: option.kind is not kind)


def classes_of(options: list[Option]) -> dict[str, type]:
    """The classes that a tag may name here, by tag. A name that two classes share is written with its module."""
    named = [option.kind for option in options if option.kind not in (Any, Literal)]
    named += [type(choice) for option in options if option.kind is Literal for choice in option.arguments]
    own = [kind for kind in dict.fromkeys(named) if kind not in BUILT_IN.values()]
    uses = Counter([*BUILT_IN, *(kind.__name__ for kind in own)])
    return BUILT_IN | {
        kind.__name__ if uses[kind.__name__] == 1 else f"{kind.__module__}.{kind.__qualname__}": kind for kind in own
    }


def is_subclass(kind: Any, bases: type | tuple[type, ...]) -> bool:
    return isinstance(kind, type) and issubclass(kind, bases)


def is_named_tuple(kind: Any) -> bool:
    return is_subclass(kind, tuple) and hasattr(kind, "_fields")


def is_record(kind: Any) -> bool:
    """Whether this is a dataclass or a named tuple."""
    return dataclasses.is_dataclass(kind) or is_named_tuple(kind)


def saved_fields(value: Any) -> dict[str, Any]:
    """A record's fields by name. A field with both init=False and compare=False is not saved."""
    kind: Any = type(value)
    return {name: getattr(value, name) for name in _field_hints(kind) if hasattr(value, name)}


def field_default(kind: Any, name: str) -> Any:
    """A new default value for a dataclass's field, or None."""
    field = getattr(kind, "__dataclass_fields__", {}).get(name)
    if field is None or field.default is field.default_factory is dataclasses.MISSING:
        return None
    return field.default if field.default_factory is dataclasses.MISSING else field.default_factory()


def implied_factory(value_hint: Any, default: Any = None) -> abc.Callable[[], Any] | None:
    """The factory that a defaultdict is loaded with: that of its field's default, or else its values' class."""
    if isinstance(default, defaultdict):
        return default.default_factory
    option = options_of(value_hint)[0]
    if option.kind is defaultdict:
        return functools.partial(defaultdict, implied_factory(option.entry_hints()[1]))
    return None if option.kind in (Any, Literal) else option.kind


@functools.lru_cache(maxsize=1024)
def _field_hints(kind: Any) -> dict[str, Any]:
    if dataclasses.is_dataclass(kind):
        written = {field.name: field.type for field in dataclasses.fields(kind) if field.init or field.compare}
    else:
        annotated = getattr(kind, "__annotations__", {})
        written = {name: annotated.get(name, Any) for name in getattr(kind, "_fields", annotated)}
    itself = {getattr(kind, "__name__", ""): kind}
    try:
        hints = typing.get_type_hints(kind)
    except NameError:  # A quoted annotation names a class that is local to a function: resolve those that can be.
        hints, module = {}, getattr(sys.modules.get(kind.__module__), "__dict__", {})
        for name, hint in written.items():
            try:
                hints |= typing.get_type_hints(types.SimpleNamespace(__annotations__={name: hint}), module, itself)
            except (NameError, TypeError):
                continue
    return {name: hints.get(name, hint) for name, hint in written.items()}


def _substitute(hint: Any, given: dict[Any, Any]) -> Any:
    if isinstance(hint, TypeVar):
        return given.get(hint, Any)
    parameters = getattr(hint, "__parameters__", ()) if typing.get_origin(hint) else ()
    return hint[tuple(given.get(each, Any) for each in parameters)] if parameters else hint


MAX_DEPTH = 64


@functools.lru_cache(maxsize=1024)
def field_types(kind: type) -> dict[str, Any]:
    """The annotation of each constructor field of a dataclass or named tuple, in order."""
    if dataclasses.is_dataclass(kind):
        written = {field.name: field.type for field in dataclasses.fields(kind) if field.init}
    else:
        written = dict.fromkeys(getattr(kind, "_fields", ()), Any)
    try:
        hints = typing.get_type_hints(kind)
    except NameError:  # A quoted annotation names a class that is local to a function.
        plain = {scalar.__name__: scalar for scalar in SCALAR_NAMES}
        hints = {name: plain.get(hint, Any) for name, hint in written.items() if isinstance(hint, str)}
    return {name: hints.get(name, hint) for name, hint in written.items()}
