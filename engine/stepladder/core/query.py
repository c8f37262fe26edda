"""The entities that have some components, in id order, kept up to date one by one."""

from array import array
from bisect import bisect_left
from itertools import compress
from sys import getrefcount
from typing import Any, Final, final

from stepladder.core.rows import NO_ROWS, Rows

_MAX_GAPS: Final = 400  # past this many gaps, rebuilding the lists is cheaper than closing each gap

# Rows overrides these methods to be read-only.
_insert: Final[Any] = list.insert
_delete: Final[Any] = list.__delitem__
_last_row: Final = [0]  # a guess: a body that leaves several queries usually has the same row in each
_NO_ROWS: Final[Any] = NO_ROWS


class Query:
    """The ids of the matching entities, in order. A subclass holds their components."""

    def __init__(self, kinds: tuple[Any, ...], without: tuple[Any, ...]) -> None:
        self.kinds = kinds
        self.without = without
        self._ids: Any = array("q")
        self._removed: set[int] = set()
        self._highest = 0

    def matches(self, components: dict[type, Any]) -> bool:
        for kind in self.kinds:
            if kind not in components:
                return False
        for kind in self.without:  # noqa: SIM110 (a generator costs three times as much)
            if kind in components:
                return False
        return True

    def insert(self, entity: Any, components: dict[type, Any]) -> None:
        if entity > self._highest:
            self._highest = entity
            self._prepare()
            index: int = len(self._ids)
        else:
            self._drop_removed()
            index = bisect_left(self._ids, entity)
        self._ids.insert(index, entity)
        self._insert_row(index, entity, components)

    def discard(self, entity: int) -> None:
        """Note that an entity which matched has left. It is taken out at the next reading, with any others."""
        self._removed.add(entity)
        if 2 * len(self._removed) > len(self._ids) + _MAX_GAPS:  # a query that nobody reads must not grow
            self._drop_removed()

    def read(self) -> Any:
        if self._removed:
            self._drop_removed()
        return self._contents()

    def _drop_removed(self) -> None:
        gaps: list[tuple[int, int]] = []  # runs of adjacent rows, such as a volley of bullets
        start = end = 0
        for entity in sorted(self._removed):
            index: int = bisect_left(self._ids, entity, end)
            if index > end:
                if end > start:
                    gaps.append((start, end))
                start = index
            end = index + 1
        if end > start:
            gaps.append((start, end))
        if len(gaps) > _MAX_GAPS:
            kept = [index for index, entity in enumerate(self._ids) if entity not in self._removed]
            self._ids = array("q", [self._ids[index] for index in kept])
            self._keep(kept)
        else:
            self._prepare()
            for start, end in reversed(gaps):
                gap = slice(start, end)
                del self._ids[gap]
                self._delete_rows(gap)
        self._removed.clear()

    def _prepare(self) -> None:
        """Called before a change in place."""

    def _contents(self) -> Any:
        raise NotImplementedError

    def _insert_row(self, index: int, entity: Any, components: dict[type, Any]) -> None:
        raise NotImplementedError

    def _delete_rows(self, gap: slice) -> None:
        raise NotImplementedError

    def _keep(self, indices: list[int]) -> None:
        raise NotImplementedError


@final
class RowQuery(Query):
    """Rows of `(entity, components)`, which are safe to loop over while the world changes."""

    def __init__(self, kinds: tuple[Any, ...], without: tuple[Any, ...], living: dict[int, Any]) -> None:
        super().__init__(kinds, without)
        self._living = living
        self._rows: Any = Rows([], self._ids, living)
        self._unshared: Any = []  # referenced only from here, to compare `_rows`' reference count with

    def _prepare(self) -> None:
        """Copy on write: whoever still holds the rows, such as a loop in progress, keeps them as they were."""
        if getrefcount(self._rows) > getrefcount(self._unshared):
            self._ids = self._ids[:]
            self._rows = Rows(self._rows[:], self._ids, self._living)

    def _contents(self) -> Any:
        return self._rows or _NO_ROWS

    def _insert_row(self, index: int, entity: Any, components: dict[type, Any]) -> None:
        _insert(self._rows, index, (entity, tuple([components[kind] for kind in self.kinds])))

    def _delete_rows(self, gap: slice) -> None:
        _delete(self._rows, gap)

    def _keep(self, indices: list[int]) -> None:
        self._rows = Rows([self._rows[index] for index in indices], self._ids, self._living)


@final
class ColumnQuery(Query):
    """A list of entities and a list for each class, side by side. A loop over them must not change the world."""

    def __init__(self, kinds: tuple[Any, ...]) -> None:
        super().__init__(kinds, ())
        self._columns: tuple[list[Any], ...] = tuple([[] for _ in range(len(kinds) + 1)])

    def _contents(self) -> Any:
        return self._columns

    def _insert_row(self, index: int, entity: Any, components: dict[type, Any]) -> None:
        self._columns[0].insert(index, entity)
        for number, kind in enumerate(self.kinds):
            self._columns[number + 1].insert(index, components[kind])

    def _delete_rows(self, gap: slice) -> None:
        for column in self._columns:
            del column[gap]

    def _keep(self, indices: list[int]) -> None:
        self._columns = tuple([[column[index] for index in indices] for column in self._columns])


@final
class SparseQuery(Query):
    """Columns in which a removed entity leaves a tombstone, which takes the place of its first components.

    Closing a gap moves all that follows it, so among thousands it is far cheaper to close many at once.
    """

    def __init__(self, kinds: tuple[Any, ...], tombstone: list[Any]) -> None:
        super().__init__(kinds, ())
        self._tombstone = tombstone
        self._columns: tuple[list[Any], ...] = tuple([[] for _ in range(len(kinds) + 1)])
        self._tombstones = 0

    def insert(self, entity: Any, components: dict[type, Any]) -> None:
        if entity > self._highest:
            self._highest = entity
            self._ids.append(entity)
            self._columns[0].append(entity)
            for number, kind in enumerate(self.kinds):
                self._columns[number + 1].append(components[kind])
            return
        index: int = bisect_left(self._ids, entity)
        if index < len(self._ids) and self._ids[index] == entity:  # its own tombstone
            self._tombstones -= 1
        else:
            self._ids.insert(index, entity)
            for column in self._columns:
                column.insert(index, entity)
        for number, kind in enumerate(self.kinds):
            self._columns[number + 1][index] = components[kind]

    def discard(self, entity: int) -> None:
        entities, row = self._columns[0], _last_row[0]
        if row >= len(entities) or entities[row] != entity:
            row = _last_row[0] = bisect_left(self._ids, entity)
        for number, stand_in in enumerate(self._tombstone):
            self._columns[number + 1][row] = stand_in
        self._tombstones += 1
        if 3 * self._tombstones > len(self._ids):
            alive = [first is not self._tombstone[0] for first in self._columns[1]]
            self._columns = tuple([list(compress(column, alive)) for column in self._columns])
            self._ids = array("q", self._columns[0])
            self._tombstones = 0

    def read(self) -> Any:
        return self._columns
