"""Compares a saved value with the loaded one, classes included."""

import reprlib
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import Any

from stepladder.content.codec.annotations import COLLECTIONS, is_record, saved_fields

_ABSENT = object()


def difference(saved: Any, loaded: Any, place: str = "") -> str | None:
    """Describe the first difference, or return None. A whole float may come back as the int it is annotated as."""
    if saved is loaded or (type(saved) is float and type(loaded) is int and saved == loaded):
        return None
    if type(saved) is not type(loaded):
        return f"{place}: {_show(saved)} would be loaded as {_show(loaded)}"
    if isinstance(saved, defaultdict) and not same_factory(saved.default_factory, loaded.default_factory):
        return f"{place}: the defaultdict would be loaded with another default_factory"
    if is_record(type(saved)):
        equal = True
    elif isinstance(saved, (dict, *COLLECTIONS)):
        equal = len(saved) == len(loaded) and (not isinstance(saved, deque) or saved.maxlen == loaded.maxlen)
        if getattr(saved, "__dict__", None) != getattr(loaded, "__dict__", None):
            return f"{place}: the attributes of a {type(saved).__name__} would be lost"
    else:
        equal = saved == loaded
    if not equal:
        return f"{place}: {_show(saved)} would be loaded as {_show(loaded)}"
    for step, ours, theirs in paired_parts(saved, loaded):
        if found := difference(ours, theirs, place + step):
            return found
    return None


def paired_parts(saved: Any, loaded: Any) -> Iterator[tuple[str, Any, Any]]:
    """Yield the step to each part of a value, the part, and its counterpart in a copy of the value."""
    if is_record(type(saved)):
        for name, part in saved_fields(saved).items():
            yield f".{name}", part, getattr(loaded, name, _ABSENT)
    elif isinstance(saved, dict | set | frozenset):
        keys = {key: key for key in loaded}
        in_order = list(loaded) if isinstance(saved, dict) else []  # for keys that are equal only to themselves
        for index, key in enumerate(saved):
            other = keys.get(key, in_order[index] if index < len(in_order) else _ABSENT)
            yield f"[{key!r}]", key, other
            if isinstance(saved, dict):
                yield f"[{key!r}]", saved[key], loaded.get(other, _ABSENT)
    elif isinstance(saved, COLLECTIONS):
        for index, (part, other) in enumerate(zip(saved, loaded, strict=False)):
            yield f"[{index}]", part, other


def same_factory(first: Any, second: Any) -> bool:
    """Whether two defaultdict factories give the same value. Two runs of one `lambda` line are not the same object."""
    if first is second or first is None or second is None:
        return first is second
    try:
        return difference(first(), second()) is None
    except (TypeError, RecursionError):  # a class that needs arguments, or a tree of defaultdicts
        return getattr(first, "__code__", first) is getattr(second, "__code__", second)


def _show(value: object) -> str:
    return "nothing" if value is _ABSENT else reprlib.repr(value)
