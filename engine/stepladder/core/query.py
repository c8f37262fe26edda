"""The entities that have some components, in id order. A query notes what has changed, and catches up when read."""

from bisect import bisect_left
from itertools import compress
from operator import itemgetter, not_
from sys import getrefcount
from typing import Any, Final, final

from stepladder.core.rows import NO_ROWS, Rows

_FEW: Final = 8  # this many changes are always made one by one
_MANY: Final = 400  # past this many, making the lists again is cheaper than shifting them for each

# Rows overrides these methods to be read-only.
_append: Final[Any] = list.append
_insert: Final[Any] = list.insert
_delete: Final[Any] = list.__delitem__
_iterate: Final[Any] = list.__iter__
_last_row: Final = [0]  # a guess: a body that leaves several queries usually has the same row in each
_NO_ROWS: Final[Any] = NO_ROWS
_NOBODY: Final[set[int]] = set()


class Query:
    """The ids of the matching entities, in order. A subclass holds their components."""

    def __init__(
        self,
        kinds: tuple[Any, ...],
        without: tuple[Any, ...],
        living: dict[int, dict[type, Any]],
        holders: dict[type, set[int]],
    ) -> None:
        self.kinds = kinds
        self.without = without
        self.stale: set[Any] = set()
        """The entities that may have joined, left, or had a component replaced, since it was last read."""
        self._living = living
        self._holders = holders
        self._ids: list[Any] = []

    def matches(self, components: dict[type, Any]) -> bool:
        for kind in self.kinds:
            if kind not in components:
                return False
        for kind in self.without:  # noqa: SIM110 (a generator costs three times as much)
            if kind in components:
                return False
        return True

    def insert(self, entity: Any, components: dict[type, Any]) -> None:
        """Take in an entity that matches, and that has just come into the world."""
        raise NotImplementedError

    def discard(self, entity: Any) -> None:
        """Let go of an entity that matched, and that has just left the world."""
        self.stale.add(entity)

    def read(self) -> Any:
        raise NotImplementedError

    def trim(self) -> None:
        """A query that nobody reads must not grow."""
        if 2 * len(self.stale) > len(self._ids) + _MANY:
            self._catch_up()

    def _catch_up(self) -> None:
        stale = self.stale
        joining = self._matching(stale)
        if len(joining) > _FEW + min(len(self._ids) // 8, _MANY):
            self._fill(sorted(self._matching(stale.union(self._ids))))
        else:
            self._drop(stale)
            for entity in sorted(joining):
                self._insert_at(bisect_left(self._ids, entity), entity, self._living[entity])
        stale.clear()

    def _matching(self, entities: set[Any]) -> set[Any]:
        for kind in self.kinds:
            entities = entities & self._holders.get(kind, _NOBODY)
        for kind in self.without:
            entities = entities - self._holders.get(kind, _NOBODY)
        return self._living.keys() & entities  # a failed esper.add_component leaves a holder that doesn't exist

    def _drop(self, entities: set[Any]) -> None:
        """Take out the rows of those entities that have one."""
        ids = self._ids
        if len(entities) <= _FEW + len(ids) // 4:
            gaps = _runs_of_rows(ids, entities)
            if len(gaps) <= _MANY:
                for gap in gaps[::-1]:
                    self._delete_rows(gap)
                return
        self._keep(list(map(not_, map(entities.__contains__, ids))))

    def _fill(self, ids: list[Any]) -> None:
        """Start again, with these entities."""
        raise NotImplementedError

    def _keep(self, kept: list[bool]) -> None:
        raise NotImplementedError

    def _insert_at(self, index: int, entity: Any, components: dict[type, Any]) -> None:
        raise NotImplementedError

    def _delete_rows(self, gap: slice) -> None:
        raise NotImplementedError


def _runs_of_rows(ids: list[Any], entities: set[Any]) -> list[slice]:
    """Where the entities are among the ids. Adjacent rows, such as a volley of bullets, make one slice."""
    runs: list[slice] = []
    start = end = 0
    for entity in sorted(entities):
        index: int = bisect_left(ids, entity, end)
        if index < len(ids) and ids[index] == entity:
            if index > end:
                if end > start:
                    runs.append(slice(start, end))
                start = index
            end = index + 1
    if end > start:
        runs.append(slice(start, end))
    return runs


@final
class RowQuery(Query):
    """Rows of `(entity, components)`, which are safe to loop over while the world changes.

    They are copied on write: whoever still holds them, such as a loop in progress, keeps them as they were.
    """

    def __init__(
        self,
        kinds: tuple[Any, ...],
        without: tuple[Any, ...],
        living: dict[int, dict[type, Any]],
        holders: dict[type, set[int]],
    ) -> None:
        super().__init__(kinds, without, living, holders)
        self._pick: Any = itemgetter(*kinds)  # of one class it gives the component, and not a tuple
        self._single = len(kinds) == 1
        self._rows: Any = Rows([], self._ids, living)
        self._unshared: Any = []  # referenced only from here, to compare `_rows`' reference count with

    def insert(self, entity: Any, components: dict[type, Any]) -> None:
        ids = self._ids
        if (ids and entity <= ids[-1]) or getrefcount(self._rows) > getrefcount(self._unshared):
            self.stale.add(entity)
        else:
            ids.append(entity)
            picked = self._pick(components)
            _append(self._rows, (entity, (picked,) if self._single else picked))

    def read(self) -> Any:
        if self.stale:
            self._catch_up()
        return self._rows if self._ids else _NO_ROWS

    def _fill(self, ids: list[Any]) -> None:
        picked = map(self._pick, map(self._living.__getitem__, ids))
        self._ids = ids
        self._rows = Rows(zip(ids, zip(picked) if self._single else picked, strict=True), ids, self._living)

    def _keep(self, kept: list[bool]) -> None:
        self._ids = list(compress(self._ids, kept))
        self._rows = Rows(compress(_iterate(self._rows), kept), self._ids, self._living)

    def _insert_at(self, index: int, entity: Any, components: dict[type, Any]) -> None:
        self._own_rows()
        self._ids.insert(index, entity)
        picked = self._pick(components)
        _insert(self._rows, index, (entity, (picked,) if self._single else picked))

    def _delete_rows(self, gap: slice) -> None:
        self._own_rows()
        del self._ids[gap]
        _delete(self._rows, gap)

    def _own_rows(self) -> None:
        if getrefcount(self._rows) > getrefcount(self._unshared):
            self._ids = self._ids.copy()
            self._rows = Rows(self._rows[:], self._ids, self._living)


class ColumnQuery(Query):
    """A list of entities and a list for each class, side by side. A loop over them must not change the world."""

    def __init__(
        self, kinds: tuple[Any, ...], living: dict[int, dict[type, Any]], holders: dict[type, set[int]]
    ) -> None:
        super().__init__(kinds, (), living, holders)
        self._columns: tuple[list[Any], ...] = (self._ids, *[[] for _ in kinds])

    def insert(self, entity: Any, components: dict[type, Any]) -> None:
        ids = self._ids
        if ids and entity <= ids[-1]:
            self.stale.add(entity)
        else:
            ids.append(entity)
            for number, kind in enumerate(self.kinds):
                self._columns[number + 1].append(components[kind])

    def read(self) -> Any:
        if self.stale:
            self._catch_up()
        return self._columns

    def _fill(self, ids: list[Any]) -> None:
        held = list(map(self._living.__getitem__, ids))
        self._ids = ids
        self._columns = (ids, *[list(map(itemgetter(kind), held)) for kind in self.kinds])

    def _keep(self, kept: list[bool]) -> None:
        self._columns = tuple([list(compress(column, kept)) for column in self._columns])
        self._ids = self._columns[0]

    def _insert_at(self, index: int, entity: Any, components: dict[type, Any]) -> None:
        self._ids.insert(index, entity)
        for number, kind in enumerate(self.kinds):
            self._columns[number + 1].insert(index, components[kind])

    def _delete_rows(self, gap: slice) -> None:
        for column in self._columns:
            del column[gap]


@final
class SparseQuery(ColumnQuery):
    """Columns in which a removed entity leaves a tombstone, which takes the place of its first components.

    Closing a gap moves all that follows it, so among thousands it is far cheaper to close many at once.
    """

    def __init__(
        self,
        kinds: tuple[Any, ...],
        tombstone: list[Any],
        living: dict[int, dict[type, Any]],
        holders: dict[type, set[int]],
    ) -> None:
        super().__init__(kinds, living, holders)
        self._tombstone = tombstone
        self._tombstones = 0

    def discard(self, entity: Any) -> None:
        ids, row = self._ids, _last_row[0]
        if row >= len(ids) or ids[row] != entity:
            row = _last_row[0] = bisect_left(ids, entity)
            if row == len(ids) or ids[row] != entity:
                return
        if self._columns[1][row] is not self._tombstone[0]:
            for number, stand_in in enumerate(self._tombstone):
                self._columns[number + 1][row] = stand_in
            self._tombstones += 1
            if 3 * self._tombstones > len(ids):
                self._keep([first is not self._tombstone[0] for first in self._columns[1]])
                self._tombstones = 0

    def _drop(self, entities: set[Any]) -> None:
        for entity in entities.intersection(self._ids) if len(entities) > len(self._ids) // 8 else entities:
            self.discard(entity)

    def _fill(self, ids: list[Any]) -> None:
        super()._fill(ids)
        self._tombstones = 0

    def _insert_at(self, index: int, entity: Any, components: dict[type, Any]) -> None:
        if index < len(self._ids) and self._ids[index] == entity:  # its own tombstone
            self._tombstones -= 1
            for number, kind in enumerate(self.kinds):
                self._columns[number + 1][index] = components[kind]
        else:
            super()._insert_at(index, entity, components)
