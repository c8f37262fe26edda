"""One query's rows, in id order, kept up to date entity by entity."""

from bisect import bisect_left
from sys import getrefcount
from typing import Any, Final, final

from stepladder.core.rows import Rows

_insert_row: Final[Any] = list.insert
_pop_row: Final[Any] = list.pop


@final
class Query:
    def __init__(self, kinds: tuple[type, ...], without: tuple[type, ...]) -> None:
        self.kinds = kinds
        self.without = without
        self.ids: list[int] = []
        self.members: set[int] = set()
        self.rows: Any = Rows([], self.ids, self.members)
        self._unshared: Any = []  # held as `rows` is, and by nothing else: the yardstick for its reference count

    def matches(self, components: dict[type, Any]) -> bool:
        for kind in self.kinds:
            if kind not in components:
                return False
        for kind in self.without:  # noqa: SIM110 (a generator costs three times as much)
            if kind in components:
                return False
        return True

    def insert(self, entity: int, components: dict[type, Any]) -> None:
        self._detach()
        ids = self.ids
        index: int = len(ids) if not ids or ids[-1] < entity else bisect_left(ids, entity)
        ids.insert(index, entity)
        _insert_row(self.rows, index, (entity, tuple([components[kind] for kind in self.kinds])))
        self.members.add(entity)

    def discard(self, entity: int) -> None:
        if entity in self.members:
            self._detach()
            index: int = bisect_left(self.ids, entity)
            self.ids.pop(index)
            _pop_row(self.rows, index)
            self.members.remove(entity)

    def _detach(self) -> None:
        """Copy on write: whoever still holds the rows, such as a loop in progress, keeps them as they were."""
        if getrefcount(self.rows) > getrefcount(self._unshared):
            self.ids = self.ids.copy()
            self.rows = Rows(self.rows[:], self.ids, self.members)
