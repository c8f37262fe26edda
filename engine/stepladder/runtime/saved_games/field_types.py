"""Keeps a value of the wrong type out of a field whose annotation a patch has changed."""

import enum
import typing
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import lru_cache
from numbers import Integral, Number, Real
from typing import Any, Literal

from stepladder.content.codec.annotations import COLLECTIONS, MAPPINGS, Option, Options, is_record, options_of
from stepladder.core.digest import digest
from stepladder.core.errors import ContentError
from stepladder.core.registry import is_stock
from stepladder.core.state.builtin_types import class_name

Shape = dict[str, str]

_MAX_DEPTH = 6  # of an annotation that is looked into: an alias may hold itself
_NO_FIT: Any = object()


@lru_cache(maxsize=1024)
def shape_of(kind: Any) -> Shape:
    """Each field's annotation as text, or each member of an enum. For a class of the engine's, a hash of that."""
    if issubclass(kind, enum.Enum):
        shape = dict.fromkeys(kind.__members__, "flag" if issubclass(kind, enum.Flag) else "member")
    else:
        shape = {name: _text_of(options) for name, options in _annotations_of(kind).items()}
    return {"": digest(shape)} if is_stock(kind) else shape


def fit_fields(value: object, saved: Shape | None, file: str, *, suspect: bool) -> None:
    """Convert the fields whose annotations are not the `saved` ones, or raise if that would lose something.

    A game may keep None in an `int` field, so the others are left alone. If they are `suspect`, because nothing is
    known of them or `migrate` has had them, they must at least be the right sort of thing.
    """
    kind: Any = type(value)
    if is_stock(kind) or isinstance(value, enum.Enum) or (saved == shape_of(kind) and not suspect):
        return
    for name, options in _annotations_of(kind).items():
        held, wanted = getattr(value, name, None), shape_of(kind)[name]
        is_changed = saved is not None and saved.get(name, wanted) != wanted
        if not is_changed and (not suspect or _is_roughly(held, options)):
            continue
        fitted = _fitted(held, options)
        if fitted is _NO_FIT or (fitted is not held and isinstance(value, tuple)):
            cause = f"{class_name(kind)}.{name} was saved as {held!r:.40}, and must now be {wanted}"
            raise ContentError(file, "", f"{cause}; raise `save_version`, and convert it with `migrate`")
        if fitted is not held:
            object.__setattr__(value, name, fitted)


@lru_cache(maxsize=1024)
def _annotations_of(kind: type) -> dict[str, Options]:
    if is_record(kind):
        return Option(kind).fields
    with suppress(NameError, TypeError):  # a quoted name that its module doesn't define
        return {name: options_of(hint) for name, hint in typing.get_type_hints(kind).items()}
    return {}


def _text_of(options: Options, depth: int = 0) -> str:
    def text(option: Option) -> str:
        if option.origin is Literal:
            return " | ".join(map(repr, option.arguments))
        given = zip(option.arguments, option.parts, strict=False) if depth < _MAX_DEPTH else ()
        parts = ", ".join("..." if hint is ... else _text_of(part, depth + 1) for hint, part in given)
        return "None" if option.origin is type(None) else class_name(option.origin) + f"[{parts}]" * bool(parts)

    return " | ".join(map(text, options))


def _is_roughly(value: object, options: Options) -> bool:
    """False if it is a number, a text or a container, and the field is for another of those, or for an enum."""

    def sort_of(kind: Any) -> type | None:
        sorts = (enum.Enum, Number, str, Mapping, Collection)
        return next((sort for sort in sorts if isinstance(kind, type) and issubclass(kind, sort)), None)

    allowed = {sort_of(option.origin) for option in options if option.origin is not type(None)}
    is_builtin = type(value) in (bool, int, float, str, *COLLECTIONS, *MAPPINGS)
    return not is_builtin or None in allowed or sort_of(type(value)) in allowed


def _fitted(value: Any, options: Options, depth: int = 0) -> Any:
    """The value itself if it fits, else an equal one that does, else _NO_FIT."""
    results = [_fitted_to(value, option, depth) for option in options] if depth < _MAX_DEPTH else [value]
    if any(each is value for each in results):
        return value
    return next((each for each in results if each is not _NO_FIT), _NO_FIT)


def _fitted_to(value: Any, option: Option, depth: int) -> Any:
    kind = dict if typing.is_typeddict(option.origin) else option.origin
    if kind is Any or getattr(kind, "_is_protocol", False):
        return value
    if kind is Literal:
        return value if any(type(each) is type(value) and each == value for each in option.arguments) else _NO_FIT
    if kind in (bool, int, float) and type(value) is not kind and isinstance(value, Real):
        with suppress(ValueError, OverflowError):
            return (
                kind(value) if kind(value) == value and (kind is not bool or isinstance(value, Integral)) else _NO_FIT
            )
    if type(value) in MAPPINGS and isinstance(value, kind):
        keys, values = option.entry
        pairs = [
            (_fitted(key, keys, depth + 1), _fitted(item, option.fields.get(key, values), depth + 1))
            for key, item in value.items()
        ]
        if any(part is _NO_FIT for pair in pairs for part in pair):
            return _NO_FIT
        if any(a is not b for pair in zip(pairs, value.items(), strict=True) for a, b in zip(*pair, strict=True)):
            value = value.copy()
            value.clear()
            dict.update(value, pairs)
        return value
    if type(value) in COLLECTIONS and (
        isinstance(value, kind) or (kind in COLLECTIONS and type(value) in (list, tuple))
    ):
        if len(wanted := option.items(len(value))) != len(value):
            return _NO_FIT
        items = [_fitted(item, each, depth + 1) for item, each in zip(value, wanted, strict=True)]
        if isinstance(value, kind) and all(a is b for a, b in zip(items, value, strict=True)):
            return value
        with suppress(TypeError):  # what a set can't hold
            made = (type(value) if isinstance(value, kind) else kind)(items)
            return made if len(made) == len(items) and not any(each is _NO_FIT for each in items) else _NO_FIT
    return value if isinstance(value, kind) else _NO_FIT
