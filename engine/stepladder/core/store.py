"""Entity storage: what a World's calls do to its esper context's tables, and the ordered queries over them."""

from array import array
from collections.abc import Callable
from hashlib import blake2b
from typing import Any, Final, final

from stepladder.core import esper_private
from stepladder.core.errors import StepladderError
from stepladder.core.esper_context import EsperContext, ticking
from stepladder.core.merging import merge_alike
from stepladder.core.query import Query
from stepladder.core.query_index import Archetype, ComponentInfo, QueryIndex
from stepladder.core.requirements import (
    check_complete,
    check_is_class,
    check_is_component,
    no_such_component,
    not_an_entity,
)
from stepladder.core.state.entity_table import Entities, EntityTable, TableKeeper
from stepladder.core.state.records import Recorder

_ESPER: Final[dict[str, Any]] = esper_private.STATE
_COUNTER: Final[str] = esper_private.COUNTER
_TRIM_EVERY: Final = 256  # despawns


def validate(entity: int, component: Any) -> None:
    """Run a component's own checks on its values, and name the entity if one fails."""
    if hasattr(component, "__validate__"):
        try:
            component.__validate__()
        except ValueError as error:
            raise StepladderError(f"entity {entity}: {type(component).__name__}.{error}") from None
        except TypeError as error:
            raise StepladderError(f"entity {entity}: {component!r} has a value of the wrong type") from error


@final
class Store(EsperContext):
    """A tick has entered already, so its calls that use only this context's own tables don't enter again."""

    def __init__(self) -> None:
        super().__init__()
        self.renumbered: dict[int, int] = {}  # an id that the counter gives, and the one to use in its place
        self.check_class: Callable[[type], None] | None = None  # refuses a component that the game can't run
        self.tables = TableKeeper(self.entities)
        self.recorder = Recorder()
        self._index = QueryIndex(self.entities, self.entities_by_class)
        self._despawns = 0
        self._by_class: list[tuple[type, bytes, list[Any]]] | None = None
        self._ids_digest = b""

    def close(self) -> None:
        super().close()
        self.recorder = Recorder()

    def exists(self, entity: Any) -> bool:
        return entity in self.entities and entity not in self.dead

    def components_of(self, entity: Any) -> dict[type, Any]:
        if not self.running:
            self.sync()
        if not isinstance(entity, int):
            raise not_an_entity(entity)
        held = self.entities.get(entity)
        if held is None:
            raise StepladderError(f"entity {entity} does not exist; if it may be gone, ask world.exists(entity)")
        return held

    def get(self, entity: Any, kind: Any) -> Any:
        if ticking or _ESPER["current_world"] is self.name:
            try:
                return self.entities[entity][kind]
            except (KeyError, TypeError):
                pass
        component = self.find(entity, kind)
        if component is None:
            raise no_such_component(entity, kind, self.components_of(entity))
        return component

    def find(self, entity: Any, kind: Any) -> Any:
        if not (ticking and isinstance(kind, type) and isinstance(entity, int)):
            entity = self._before_lookup(entity, kind)
        held = self.entities.get(entity)
        return None if held is None else held.get(kind)

    def has(self, entity: Any, kind: Any) -> bool:
        if not (ticking and isinstance(kind, type) and isinstance(entity, int)):
            entity = self._before_lookup(entity, kind)
        held = self.entities.get(entity)
        return held is not None and kind in held

    def _before_lookup(self, entity: Any, kind: Any) -> Any:
        """Check the arguments, and return the entity with None as 0."""
        if not isinstance(kind, type):
            check_is_class(kind)
        if not ticking and not self.closed and _ESPER["current_world"] is not self.name:
            self.sync()
        if not isinstance(entity, int) and entity is not None:
            raise not_an_entity(entity)
        return entity or 0

    def spawn(self, *components: Any) -> int:
        entering = not (self.running and self.is_current())
        if entering:
            self.enter()
        try:
            held: dict[type, Any] = {}
            for component in components:
                held[type(component)] = component
            archetype = self._index.archetypes.get(tuple(held))
            if archetype is None or not archetype.checked or len(held) != len(components):
                held = self._checked_components(components)
                archetype = self._index.archetype(tuple(held))
                archetype.checked = True
            for kind in archetype.validated:
                validate(self.next_id, held[kind])
            entity: Any = next(_ESPER[_COUNTER])
            self.next_id = entity + 1
            if self.renumbered:
                entity = self.renumbered.get(entity, entity)
            self._link(entity, held, archetype)
            return entity  # type: ignore[no-any-return]
        finally:
            if entering:
                self.leave()

    def _checked_components(self, components: tuple[Any, ...]) -> dict[type, Any]:
        """A new entity's components by class, with those that can be merged made one."""
        held: dict[type, Any] = {}
        for component in merge_alike(self.next_id, components):
            check_is_component(component)
            if type(component) in held:
                name = type(component).__name__
                raise StepladderError(f"entity {self.next_id}: {name} is given twice; an entity has one of each")
            if self.check_class is not None:
                self.check_class(type(component))
            held[type(component)] = component
        check_complete(f"entity {self.next_id}", held)
        return held

    def despawn(self, entity: Any) -> None:
        if not isinstance(entity, int):
            raise not_an_entity(entity)
        if self.running:
            self.delete(entity)
            return
        self.enter()
        try:
            self.delete(entity)
        finally:
            self.leave()

    def _link(self, entity: Any, components: dict[type, Any], archetype: Archetype) -> None:
        """What `esper.create_entity` does to its tables, for an id that is given. `delete` is the reverse."""
        self.entities[entity] = components
        by_class = self.entities_by_class
        for kind in components:
            holders = by_class.get(kind)
            if holders is None:
                by_class[kind] = {entity}
            else:
                holders.add(entity)
        for query in archetype.queries:
            query.insert(entity, components)
        self._changed(entity)

    def delete(self, entity: Any) -> None:
        held = self.entities.get(entity)
        if held is None:
            return
        del self.entities[entity]
        by_class = self.entities_by_class
        for kind in held:
            holders = by_class[kind]
            holders.discard(entity)
            if not holders:
                del by_class[kind]
        for query in self._index.archetype(tuple(held)).queries:
            query.discard(entity)
        self._changed(entity)
        self._despawns += 1
        if self._despawns == _TRIM_EVERY:
            self._despawns = 0
            self._index.trim()

    def add(self, entity: Any, *components: Any) -> None:
        entering = not self.running
        if entering:
            self.enter()
        try:
            held = self.entities.get(entity) if type(entity) is int else None
            if held is None:
                held = self.components_of(entity)
            several = len(components) > 1
            if several:  # none is added unless all can be
                for component in components:
                    self._check_addition(entity, held, component, self._index.info(type(component)), components)
            for component in components:
                kind = type(component)
                info = self._index.infos.get(kind) or self._index.info(kind)
                if info.has_checks and not several:
                    self._check_addition(entity, held, component, info, components)
                if info.merges and kind in held:
                    component = component.__merge__(held[kind], entity)
                held[kind] = component
                holders = self.entities_by_class.get(kind)
                if holders is None:
                    self.entities_by_class[kind] = {entity}
                else:
                    holders.add(entity)
                for stale in info.stale_sets:
                    stale.add(entity)
            self._changed(entity)
        finally:
            if entering:
                self.leave()

    def _check_addition(
        self, entity: int, held: dict[type, Any], component: Any, info: ComponentInfo, together: tuple[Any, ...]
    ) -> None:
        if info.refused:
            check_is_component(component)
        if self.check_class is not None and type(component) not in self.entities_by_class:
            self.check_class(type(component))
        validate(entity, component)
        for needed in info.needs:
            if needed not in held:
                check_complete(f"entity {entity}", [*held, *[type(each) for each in together]])

    def remove(self, entity: Any, *kinds: Any) -> None:
        entering = not self.running
        if entering:
            self.enter()
        try:
            held = self.entities.get(entity)
            several = len(kinds) > 1
            if several or held is None:  # none is removed unless all can be
                for kind in kinds:
                    self._check_removal(entity, held or {}, kind, kinds)
                if held is None:
                    return
            for kind in kinds:
                if not isinstance(kind, type):
                    check_is_class(kind)
                if kind in held:
                    info = self._index.infos.get(kind) or self._index.info(kind)
                    if info.dependents and not several:
                        self._check_removal(entity, held, kind, kinds)
                    del held[kind]
                    holders = self.entities_by_class[kind]
                    holders.discard(entity)
                    if not holders:
                        del self.entities_by_class[kind]
                    for stale in info.stale_sets:
                        stale.add(entity)
                    self._changed(entity)
        finally:
            if entering:
                self.leave()

    def _check_removal(self, entity: Any, held: dict[type, Any], kind: Any, together: tuple[Any, ...]) -> None:
        check_is_class(kind)
        for dependent in self._index.info(kind).dependents:
            if dependent in held and dependent not in together:
                check_complete(f"entity {entity}", [each for each in held if each not in together])

    def query(self, *kinds: Any, without: Any = ()) -> Any:
        if type(without) is not tuple:
            without = (without,) if isinstance(without, type) else tuple(without or ())
        key: object = (kinds, without) if without else kinds
        try:
            query = self._index.queries.get(key)
        except TypeError:  # an instance in place of a class
            query = None
        if query is None or not (self.running and self.is_current()):
            return self._read(key, kinds, without, "rows", query is not None)
        return query.read()

    def columns(self, kinds: tuple[type, ...], form: str = "dense") -> Any:
        """The entities, then a list for each class. core/columns.py says what each `form` is for."""
        key: object = (kinds, form)
        query = self._index.queries.get(key)
        if query is None or not (self.running and self.is_current()):
            return self._read(key, kinds, (), form, query is not None)
        return query.read()

    def _read(self, key: object, kinds: tuple[Any, ...], without: tuple[Any, ...], form: str, known: bool) -> Any:
        self.enter()
        try:
            query: Query | None = self._index.queries.get(key) if known else None
            return (query or self._index.query(key, kinds, without, form)).read()
        finally:
            self.leave()

    def by_class(self) -> list[tuple[type, bytes, list[Any]]]:
        """For checksums: each class in order of name, a hash of the entities that have one, and those components."""
        if self._by_class is None:
            ids: dict[type, list[int]] = {}
            components: dict[type, list[Any]] = {}
            entities = sorted(self.entities)
            for entity in entities:
                for component in self.entities[entity].values():
                    kind = type(component)
                    if kind not in ids:
                        ids[kind], components[kind] = [], []
                    ids[kind].append(entity)
                    components[kind].append(component)
            self._ids_digest = _digest_of(entities)
            kinds = sorted(ids, key=lambda kind: kind.__qualname__)
            self._by_class = [(kind, _digest_of(ids[kind]), components[kind]) for kind in kinds]
        return self._by_class

    def ids_digest(self) -> bytes:
        self.by_class()
        return self._ids_digest

    def restore_table(self, table: EntityTable) -> None:
        """Make the entities those of `table`, which this store made, touching only the ones that differ."""
        differences = self.tables.differences(table)
        if differences:
            self._replace(differences)
        self.tables.adopt(table)

    def replace_entities(self, entities: Entities) -> None:
        self.forget_all()
        wanted: dict[int, dict[type, Any] | None] = dict.fromkeys(self.entities)
        wanted.update(entities)
        self._replace(wanted)

    def _replace(self, wanted: dict[int, dict[type, Any] | None]) -> None:
        missing: list[int] = []
        for entity, components in wanted.items():
            held = self.entities.get(entity)
            if held is None or components is None or not _same_objects(held, components):
                self.delete(entity)
                missing.append(entity)
        for entity in sorted(missing):
            components = wanted[entity]
            if components is not None:
                self._link(entity, components.copy(), self._index.archetype(tuple(components)))

    def _changed(self, entity: Any) -> None:
        if self.tables.latest is not None:
            self.tables.note_change(entity)
        self._by_class = None
        if self.cached_queries or len(self.cached_lists) > 1:
            self.invalidate_esper()

    def check_values(self, entity: int) -> None:
        for component in self.entities.get(entity, {}).values():
            check_is_component(component)
            validate(entity, component)

    def forget_all(self) -> None:
        self.tables.forget()
        self._by_class = None
        self._index.clear()


def _digest_of(entities: list[int]) -> bytes:
    return blake2b(array("q", entities), digest_size=16).digest()


def _same_objects(held: dict[type, Any], wanted: dict[type, Any]) -> bool:
    if len(held) != len(wanted):
        return False
    for kind, component in held.items():  # noqa: SIM110 (a generator costs three times as much)
        if wanted.get(kind) is not component:
            return False
    return True
