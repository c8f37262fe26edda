"""One query's rows, in id order, kept up to date entity by entity."""

from array import array
from bisect import bisect_left
from sys import getrefcount
from typing import Any, Final, final

from stepladder.core.rows import Rows

_MANY: Final = 400  # departures, past which new rows are cheaper than closing each gap

# Rows refuses these to everyone else.
_append: Final[Any] = list.append
_insert: Final[Any] = list.insert
_pop: Final[Any] = list.pop


@final
class Query:
    def __init__(self, kinds: tuple[type, ...], without: tuple[type, ...], living: dict[int, Any]) -> None:
        self.kinds = kinds
        self.without = without
        self._ids: Any = array("q")
        self._living = living
        self._departed: set[int] = set()
        self._highest = 0
        self._rows: Any = Rows([], self._ids, self._living)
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
        if entity > self._highest:
            self._highest = entity
            self._detach()
            self._ids.append(entity)
            _append(self._rows, row)
        else:
            self._drop_departed()
            index = bisect_left(self._ids, entity)
            self._ids.insert(index, entity)
            _insert(self._rows, index, row)

    def discard(self, entity: int) -> None:
        """Note that an entity which matched has left. Its row goes at the next reading, along with any others."""
        self._departed.add(entity)
        if 2 * len(self._departed) > len(self._ids) + _MANY:  # a query that nobody reads must not grow
            self._drop_departed()

    def rows(self) -> Any:
        if self._departed:
            self._drop_departed()
        return self._rows

    def _drop_departed(self) -> None:
        if len(self._departed) > _MANY:
            kept = [row for row in self._rows[:] if row[0] not in self._departed]
            self._ids = array("q", [row[0] for row in kept])
            self._rows = Rows(kept, self._ids, self._living)
        else:
            self._detach()
            for entity in self._departed:
                index = bisect_left(self._ids, entity)
                del self._ids[index]
                _pop(self._rows, index)
        self._departed.clear()

    def _detach(self) -> None:
        """Copy on write: whoever still holds the rows, such as a loop in progress, keeps them as they were."""
        if getrefcount(self._rows) > getrefcount(self._unshared):
            self._ids = self._ids[:]
            self._rows = Rows(self._rows[:], self._ids, self._living)
