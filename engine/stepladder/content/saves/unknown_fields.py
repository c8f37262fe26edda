"""Carries the fields that a newer build wrote, and this one doesn't know, from a loaded value to the saved one.

They stay with their object if the game moves it. If the game replaces the object, they go to the new object of that
class in the same place: the same field, the same key, or the same index in a list whose length hasn't changed.
"""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from stepladder.content.codec.annotations import COLLECTIONS, SCALARS, is_record, saved_fields
from stepladder.content.codec.compare import difference, paired_parts
from stepladder.content.codec.decode import Extras

_MAX_REMEMBERED = 16  # loads and saves whose objects are still recognised


@dataclass(slots=True)
class Stored:
    """A private copy of a file's value, with its records' unknown fields by id."""

    value: Any
    extras: dict[int, tuple[object, Extras]]
    # By the id of a record that the game holds: that record, and its copy in `value`.
    copies: dict[int, tuple[object, object]] = field(default_factory=dict)


class UnknownFields:
    """Works out which stored record each record of a value is, since the game may have moved or replaced it."""

    def __init__(self) -> None:
        self._history: deque[Stored] = deque(maxlen=_MAX_REMEMBERED)

    def remember(self, value: Any, stored: Stored) -> None:
        """Note that the game holds `value`, which has just been loaded from or saved as `stored`."""
        pending = [(value, stored.value)]
        while pending:
            held, copy = pending.pop()
            if type(held) is type(copy):
                if is_record(type(held)):
                    stored.copies[id(held)] = held, copy
                pending += [(part, other) for _, part, other in paired_parts(held, copy)]
        self._history.appendleft(stored)

    def extras_for(self, value: Any, on_disk: Stored) -> dict[int, Extras]:
        """The unknown fields to write, by the id of the record in `value`."""
        found: dict[int, Extras] = {}
        seen = set()
        pending = [(value, on_disk.value, on_disk)]
        while pending:
            new, old, stored = pending.pop()
            if type(new) in SCALARS or id(new) in seen:
                continue
            seen.add(id(new))
            if new is not value or not on_disk.extras:  # the root is always the file's root
                old, stored = self._recognise(new) or (old, stored)
            if is_record(type(new)):
                if type(old) is not type(new):
                    old = None
                elif id(old) in stored.extras:
                    found[id(new)] = stored.extras[id(old)][1]
                parts = [(part, getattr(old, name, None)) for name, part in saved_fields(new).items()]
            elif isinstance(new, dict):
                entries = old if isinstance(old, dict) else {}
                keys = {key: key for key in entries}
                moved = [
                    known[0]
                    for key, part in new.items()
                    if (known := self._recognise(part)) and known[0] != entries.get(key)
                ]
                parts = [(key, keys.get(key)) for key in new]
                parts += [(part, _unless_among(entries.get(key), moved)) for key, part in new.items()]
            elif isinstance(new, COLLECTIONS):
                parts = self._match_items(list(new), list(old) if isinstance(old, COLLECTIONS) else [])
            else:
                continue
            pending += [(part, other, stored) for part, other in parts]
        return found

    @property
    def any_seen(self) -> bool:
        return bool(self._history)

    def _recognise(self, record: Any) -> tuple[Any, Stored] | None:
        return next(((each.copies[id(record)][1], each) for each in self._history if id(record) in each.copies), None)

    def _match_items(self, new: list[Any], old: list[Any]) -> list[tuple[Any, Any]]:
        """Pair items by identity, then by equality, and then by position if the length is unchanged."""
        free = {index: item for index, item in enumerate(old) if type(item) not in SCALARS}
        matches: dict[int, Any] = {}
        known = {index: found[0] for index, item in enumerate(new) if (found := self._recognise(item))}
        for index in sorted(range(len(new)), key=lambda index: index not in known):
            wanted = known.get(index, new[index])
            nearby = [index] if index in free else []
            equal = next((at for at in (*nearby, *free) if difference(wanted, free[at]) is None), None)
            if equal is not None:
                matches[index] = free.pop(equal)
        by_position = free if len(new) == len(old) else {}
        return [(item, matches.get(index, by_position.get(index))) for index, item in enumerate(new)]


def _unless_among(old: Any, moved: list[Any]) -> Any:
    """Return a stored dict value, or None if the game still holds it under another key."""
    return None if any(type(each) is type(old) and each == old for each in moved) else old
