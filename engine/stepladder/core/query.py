"""One query's rows, in id order, kept up to date entity by entity."""

from bisect import bisect_left
from sys import getrefcount
from typing import Any, Final, final

from stepladder.core.rows import Rows

_FEW: Final = 16

# Rows refuses these to everyone else.
_insert: Final[Any] = list.insert
_pop: Final[Any] = list.pop
_extend: Final[Any] = list.extend


@final
class Query:
    def __init__(self, kinds: tuple[type, ...], without: tuple[type, ...]) -> None:
        self.kinds = kinds
        self.without = without
        self._ids: list[int] = []
        self.members: set[int] = set()
        self._departed: list[int] = []
        self._rows: Any = Rows([], self._ids, self.members)
        self._unshared: Any = []  # held as `_rows` is, and by nothing else: the yardstick for its reference count

    def matches(self, components: dict[type, Any]) -> bool:
        for kind in self.kinds:
            if kind not in components:
                return False
        for kind in self.without:  # noqa: SIM110 (a generator costs three times as much)
            if kind in components:
                return False
        return True

    def insert(self, entity: int, components: dict[type, Any]) -> None:
        row = (entity, tuple([components[kind] for kind in self.kinds]))
        if self._ids and self._ids[-1] >= entity:
            self._drop_departed()
        self._detach()
        ids = self._ids
        index: int = len(ids) if not ids or ids[-1] < entity else bisect_left(ids, entity)
        ids.insert(index, entity)
        _insert(self._rows, index, row)
        self.members.add(entity)

    def discard(self, entity: int) -> None:
        """Loops pass over the entity from now on. Its row goes at the next reading, along with any others."""
        if entity in self.members:
            self.members.remove(entity)
            self._departed.append(entity)
            if len(self._departed) > len(self.members) + _FEW:  # a query that nobody reads must not grow
                self._drop_departed()

    def rows(self) -> Any:
        if self._departed:
            self._drop_departed()
        return self._rows

    def _drop_departed(self) -> None:
        self._departed.sort()
        indices: list[int] = [bisect_left(self._ids, entity) for entity in self._departed]
        self._departed.clear()
        if len(indices) <= _FEW:
            self._detach()
            for index in reversed(indices):
                self._ids.pop(index)
                _pop(self._rows, index)
            return
        ids: list[int] = []
        rows = Rows([], ids, self.members)
        start = 0
        for index in [*indices, len(self._ids)]:
            ids.extend(self._ids[start:index])
            _extend(rows, self._rows[start:index])
            start = index + 1
        self._ids, self._rows = ids, rows

    def _detach(self) -> None:
        """Copy on write: whoever still holds the rows, such as a loop in progress, keeps them as they were."""
        if getrefcount(self._rows) > getrefcount(self._unshared):
            self._ids = self._ids.copy()
            self._rows = Rows(self._rows[:], self._ids, self.members)
