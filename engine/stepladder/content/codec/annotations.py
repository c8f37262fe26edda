"""What an annotation allows. A class is only ever taken from an annotation or from BUILT_IN."""

import collections.abc as abc
import dataclasses
import functools
import sys
import types
import typing
from collections import Counter, OrderedDict, defaultdict, deque
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath
from typing import Any, Literal, TypeVar

MAX_DEPTH = 64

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

Options = tuple["Option", ...]  # an analysed annotation: the members of a union, or just one


class Option:
    """One member of a union, or a whole plain annotation. Its parts are analysed once, when first needed."""

    def __init__(self, origin: Any, arguments: tuple[Any, ...] = ()) -> None:
        self.origin = origin  # as written: a class, Any or Literal
        self.kind: Any = _CONCRETE.get(origin, origin)  # what is made for it
        self.arguments = arguments
        self.is_fixed_tuple = origin is tuple and arguments[-1:] not in ((), (...,))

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
            or (issubclass(kind, PurePath) and issubclass(self.kind, PurePath))
        )

    @functools.cached_property
    def parts(self) -> tuple[Options, ...]:
        """What each type argument allows, followed by anything for two that may be left out."""
        return (*map(options_of, self.arguments), ANYTHING, ANYTHING)

    @functools.cached_property
    def fields(self) -> dict[str, Options]:
        """What each field of a record or TypedDict allows, with type arguments filled in."""
        if not (is_record(self.kind) or typing.is_typeddict(self.kind)):
            return {}
        given = dict(zip(getattr(self.kind, "__parameters__", ()), self.arguments, strict=False))
        return {name: options_of(_substitute(hint, given)) for name, hint in _field_hints(self.kind).items()}

    @functools.cached_property
    def required(self) -> list[str]:
        """The fields of a dataclass that have no default."""
        fields = dataclasses.fields(self.kind) if dataclasses.is_dataclass(self.kind) else ()
        return [f.name for f in fields if f.init and f.default is f.default_factory is dataclasses.MISSING]

    @property
    def entry(self) -> tuple[Options, ...]:
        """What a mapping's keys and values allow."""
        return (options_of(str), ANYTHING) if self.fields else self.parts[:2]

    def items(self, count: int) -> abc.Sequence[Options]:
        """What each item of a collection allows. There are `count` unless the annotation fixes another number."""
        if self.is_fixed_tuple:
            return self.parts[:-2]
        return list(self.fields.values()) if is_named_tuple(self.kind) else self.parts[:1] * count


ANYTHING: Options = (Option(Any),)


def options_of(hint: Any) -> Options:
    """Flatten an annotation's unions, aliases and wrappers."""
    origin = typing.get_origin(hint)
    if origin is None and (hint is None or isinstance(hint, type)):
        return _class_options(type(None) if hint is None else hint)
    origin, arguments = origin or hint, typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        return tuple(option for member in arguments for option in options_of(member))
    if origin in _WRAPPERS:
        return options_of(arguments[0] if arguments else Any)
    if type(origin).__name__ == "TypeAliasType":
        return options_of(_substitute(origin.__value__, dict(zip(origin.__type_params__, arguments, strict=False))))
    if isinstance(hint, typing.NewType):
        return options_of(hint.__supertype__)
    return (Option(origin, arguments),) if isinstance(origin, type) or origin is Literal else ANYTHING


@functools.lru_cache(maxsize=1024)  # for classes alone, since `int | str` equals `str | int` and the order matters
def _class_options(kind: type) -> Options:
    return ANYTHING if kind is object else (Option(kind),)


def options_for(kind: type, options: Options) -> list[Option]:
    """The options that allow a class, with those that name it first."""
    return sorted((option for option in options if option.allows(kind)), key=lambda option: option.kind is not kind)


def classes_of(options: Options) -> dict[str, type]:
    """The classes that a tag may name here, by tag. A name that two classes share is written with its module."""
    named = [option.kind for option in options if option.kind not in (Any, Literal)]
    named += [type(choice) for option in options if option.kind is Literal for choice in option.arguments]
    own = [kind for kind in dict.fromkeys(named) if kind not in BUILT_IN.values()]
    uses = [*BUILT_IN, *(kind.__name__ for kind in own)]
    return BUILT_IN | {
        kind.__name__ if uses.count(kind.__name__) == 1 else f"{kind.__module__}.{kind.__qualname__}": kind
        for kind in own
    }


def is_named_tuple(kind: Any) -> bool:
    return isinstance(kind, type) and issubclass(kind, tuple) and hasattr(kind, "_fields")


def is_record(kind: Any) -> bool:
    """Whether this is a dataclass or a named tuple."""
    return hasattr(kind, "__dataclass_fields__") or is_named_tuple(kind)


@functools.lru_cache(maxsize=1024)
def field_types(kind: type) -> dict[str, Any]:
    """The annotation of each constructor field of a dataclass or named tuple, in order."""
    fields = getattr(kind, "__dataclass_fields__", None)
    hints = _field_hints(kind) if is_record(kind) else {}
    return {name: hint for name, hint in hints.items() if fields is None or fields[name].init}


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


def implied_factory(values: Options, default: Any = None) -> abc.Callable[[], Any] | None:
    """The factory that a defaultdict is loaded with: that of its field's default, or else its values' class."""
    if isinstance(default, defaultdict):
        return default.default_factory
    if values[0].kind is defaultdict:
        return functools.partial(defaultdict, implied_factory(values[0].entry[1]))
    return None if values[0].kind in (Any, Literal) else values[0].kind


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
                hints[name] = Any if isinstance(hint, str) else hint
    return {name: hints.get(name, hint) for name, hint in written.items()}


def _substitute(hint: Any, given: dict[Any, Any]) -> Any:
    if isinstance(hint, TypeVar):
        return given.get(hint, Any)
    parameters = getattr(hint, "__parameters__", ()) if given and typing.get_origin(hint) else ()
    return hint[tuple(given.get(each, Any) for each in parameters)] if parameters else hint
