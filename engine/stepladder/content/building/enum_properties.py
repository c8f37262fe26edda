"""Translates an editor's enums and multiple choices into what a field's annotation takes."""

import enum
import types
import typing
from collections import abc
from functools import reduce
from operator import or_
from typing import Any, Literal

from stepladder.content.codec.decode import from_data
from stepladder.content.model.level import EnumNumber, Value

_COLLECTIONS = (list, tuple, set, frozenset, abc.Sequence, abc.Set, abc.Iterable)


def without_none(hint: Any) -> Any:
    """`X` for the annotation `X | None`, and any other as it is."""
    others = [each for each in typing.get_args(hint) if each is not type(None)]
    return others[0] if typing.get_origin(hint) in (typing.Union, types.UnionType) and len(others) == 1 else hint


def item_hint(hint: Any) -> Any:
    """The annotation of a collection's items, or None if `hint` is not a collection of like items."""
    arguments = typing.get_args(hint)
    is_collection = typing.get_origin(hint) in _COLLECTIONS and arguments[1:] in ((), (...,))
    return arguments[0] if is_collection and arguments else None


def chosen_members(value: Value, hint: Any, file: str, place: str) -> Any:
    """If `value` is a choice of one or more names, return it as `hint` takes it. Otherwise return it unchanged."""
    is_flag = isinstance(hint, type) and issubclass(hint, enum.Flag)
    item = item_hint(hint)
    options = _options(item or hint)
    several = is_flag or item is str or bool(item and options)
    names: list[Any]
    if isinstance(value, EnumNumber):
        if value.names is not None and (several or options or hint is str):
            names = list(value.names)
        elif options and several and 0 <= value < 1 << len(options):  # with no project, go by the members' order
            names = [name for bit, name in enumerate(options) if value >> bit & 1]
        elif options and 0 <= value < len(options):
            names = [options[value]]
        else:
            return int(value)
    elif isinstance(value, str) and several:
        names = [name.strip() for name in value.split(",") if name.strip()]
    elif isinstance(value, list) and is_flag:
        names = [name for name in value if name is not None]
    else:
        return value
    if is_flag:
        return reduce(or_, (from_data(hint, name, file=file, place=place) for name in names), hint(0))
    return names if several else names[0] if len(names) == 1 else ",".join(names)


def _options(hint: Any) -> list[Any]:
    """The choices of an enum or a Literal, in the order in which they are written."""
    if isinstance(hint, type) and issubclass(hint, enum.Enum):
        return [member.name for member in hint]
    return list(typing.get_args(hint)) if typing.get_origin(hint) is Literal else []
