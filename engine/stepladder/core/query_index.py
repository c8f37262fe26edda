"""A store's queries, and which of them a change to an entity concerns."""

from collections.abc import Collection
from typing import Any, final

from stepladder.core.errors import StepladderError
from stepladder.core.query import ColumnQuery, Query, RowQuery, SparseQuery
from stepladder.core.requirements import can_be_component, check_is_class, dependents_of, needs_of


@final
class ComponentInfo:
    """What it takes to add or remove a component of one class."""

    def __init__(self, kind: type, queries: Collection[Query]) -> None:
        self.stale_sets = [query.stale for query in queries if kind in query.kinds or kind in query.without]
        self.needs = needs_of(kind)
        self.dependents = dependents_of(kind)
        self.merges = hasattr(kind, "__merge__")
        self.refused = not can_be_component(kind)
        self.has_checks = self.refused or bool(self.needs) or hasattr(kind, "__validate__")


@final
class Archetype:
    """What it takes to spawn or despawn an entity with one combination of classes."""

    def __init__(self, kinds: tuple[type, ...], queries: Collection[Query]) -> None:
        held: dict[type, Any] = dict.fromkeys(kinds)
        self.queries = [query for query in queries if query.matches(held)]
        self.validated = [kind for kind in kinds if hasattr(kind, "__validate__")]
        self.checked = False  # whether it is known to make a whole entity


@final
class QueryIndex:
    """`archetypes` and `infos` are caches, which callers look in first."""

    def __init__(self, living: dict[int, dict[type, Any]], holders: dict[type, set[int]]) -> None:
        self._living = living
        self._holders = holders
        self.queries: dict[object, Query] = {}
        self.archetypes: dict[object, Archetype] = {}
        self.infos: dict[object, ComponentInfo] = {}

    def archetype(self, kinds: tuple[type, ...]) -> Archetype:
        found = self.archetypes.get(kinds)
        if found is None:
            found = self.archetypes[kinds] = Archetype(kinds, self.queries.values())
        return found

    def info(self, kind: type) -> ComponentInfo:
        found = self.infos.get(kind)
        if found is None:
            found = self.infos[kind] = ComponentInfo(kind, self.queries.values())
        return found

    def query(self, key: object, kinds: tuple[Any, ...], without: tuple[Any, ...], form: str) -> Query:
        """The query with this key, which is made if it is new. core/columns.py says what each `form` is for."""
        if not kinds:
            raise StepladderError("query needs a component class, as in query(Position)")
        for kind in kinds + without:
            check_is_class(kind)
        query = self.queries.get(key)
        if query is None:
            query = self.queries[key] = self._new_query(kinds, without, form)
            fewest: set[int] = min([self._holders.get(kind, set()) for kind in kinds], key=len)
            query.stale.update(fewest)
            self.archetypes.clear()
            self.infos.clear()
        return query

    def trim(self) -> None:
        for query in self.queries.values():
            query.trim()

    def clear(self) -> None:
        self.queries.clear()
        self.archetypes.clear()
        self.infos.clear()

    def _new_query(self, kinds: tuple[Any, ...], without: tuple[Any, ...], form: str) -> Query:
        if form == "rows":
            return RowQuery(kinds, without, self._living, self._holders)
        if form == "dense":
            return ColumnQuery(kinds, self._living, self._holders)
        tombstone: list[Any] = [None] if form == "sparse" else [kind() for kind in kinds]
        return SparseQuery(kinds, tombstone, self._living, self._holders)
