"""The list that a query returns."""

from collections.abc import Iterable, Iterator
from itertools import compress
from typing import Any, NoReturn

from stepladder.core.errors import StepladderError


class Rows(list[Any]):
    """A read-only list of query rows. Looping over it passes over entities that have since been despawned."""

    __slots__ = ("ids", "living")

    def __init__(self, rows: Iterable[Any], ids: list[int], living: dict[int, Any]) -> None:
        super().__init__(rows)
        self.ids = ids
        self.living = living

    def __iter__(self) -> Iterator[Any]:
        if len(self) == 1 and self.ids[0] in self.living:  # the usual case, such as the hero, and twice as quick
            return list.__iter__(self)
        return compress(list.__iter__(self), map(self.living.__contains__, self.ids))

    def _refuse(self, *arguments: Any, **options: Any) -> NoReturn:
        raise StepladderError("a query's rows can't be changed; change a copy: list(world.query(...))")

    append = clear = extend = insert = pop = remove = reverse = sort = _refuse
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse


class _NoRows(Rows):
    """Most of a small level's queries are empty, and this spares each loop over one a call of `Rows.__iter__`."""

    __slots__ = ()
    __iter__ = list.__iter__


NO_ROWS: Rows = _NoRows([], [], {})
