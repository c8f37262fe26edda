"""Entity storage: one esper context, with ordered queries over it. docs/architecture.md says why it is wrapped."""

import threading
from array import array
from hashlib import blake2b
from itertools import count
from typing import Any, Final, final

import esper

from stepladder.core import esper_private
from stepladder.core.errors import StepladderError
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
_DIRTY: Final[str] = esper_private.DIRTY
_COUNTER: Final[str] = esper_private.COUNTER
_TRIM_EVERY: Final = 256  # despawns
_numbers: Final = count(1)
_contexts_to_free: Final[list[str]] = []
ticking: Final[list["Store"]] = []
"""The stores whose worlds are in the middle of a tick, innermost last."""
LOCK: Final[Any] = threading.RLock()
"""Held for each tick and each call between ticks, because all threads share esper's current context."""
last_used: Final[Any] = threading.local()
"""Its `context` is the name of the one that this thread's worlds last switched to."""


class _Probe:
    """A component that no entity has. esper's cached list of it is replaced exactly when esper drops its caches."""


def validate(entity: int, component: Any) -> None:
    """Run a component's own checks on its values, and name the entity if one fails."""
    if hasattr(component, "__validate__"):
        try:
            component.__validate__()
        except ValueError as error:
            raise StepladderError(f"entity {entity}: {type(component).__name__}.{error}") from None
        except TypeError as error:
            raise StepladderError(f"entity {entity}: {component!r} has a value of the wrong type") from error


def free_context(name: str) -> None:
    """Free a context. The garbage collector may call this at any moment, so it never switches context."""
    _contexts_to_free.append(name)
    for other in _contexts_to_free.copy():
        if other != esper.current_world and other in _contexts_to_free:
            _contexts_to_free.remove(other)
            esper.delete_world(other)


@final
class Store:
    """Between `enter` and `leave`, its context is esper's current one, and no other thread can change that.

    A tick has entered already, so its calls that use only this context's own tables don't enter again.
    """

    def __init__(self) -> None:
        self.name = f"stepladder-{next(_numbers)}"
        self.running = False
        self.closed = False
        with LOCK:
            esper.switch_world(self.name)
            last_used.context = self.name
            entities, entities_by_class, dead, processors = esper_private.tables()
            self._cached_lists: dict[type, Any] = esper_private.probe_cache()
            self._cached_queries: dict[Any, Any] = esper_private.query_cache()
            self._probe: object = esper.get_component(_Probe)
            if ticking:
                esper.switch_world(ticking[-1].name)
        self.entities: Entities = entities
        self.entities_by_class: dict[type, set[int]] = entities_by_class
        self.dead: set[int] = dead
        self.processors: list[Any] = processors
        self.next_id = 1
        self.renumbered: dict[int, int] = {}  # an id that the counter gives, and the one to use in its place
        self.tables = TableKeeper(entities)
        self.recorder = Recorder()
        self._index = QueryIndex(entities, entities_by_class)
        self._despawns = 0
        self._by_class: list[tuple[type, bytes, list[Any]]] | None = None
        self._ids_digest = b""
        self._unchecked: list[int] = []

    def is_current(self) -> bool:
        """Whether this is esper's current context, and nothing was done to it through esper directly."""
        return (
            _ESPER["current_world"] is self.name
            and not _ESPER[_DIRTY]
            and self._cached_lists.get(_Probe) is self._probe
        )

    def enter(self) -> None:
        """Make this the current context, and catch up with whatever was done through esper directly."""
        if self.running:
            if not self.is_current():
                self._activate()
            return
        LOCK.acquire()
        try:
            if not self.is_current():
                self._activate()
            if self.dead:
                self._delete_dead()
            last_used.context = self.name
        except BaseException:
            self.leave()
            raise

    def leave(self) -> None:
        """If a system has just used another world, switch back to the context of its own."""
        if ticking and ticking[-1] is not self:
            esper.switch_world(ticking[-1].name)
        if not self.running:
            LOCK.release()

    def _activate(self) -> None:
        if _ESPER["current_world"] is not self.name:
            if self.closed:
                raise StepladderError("this world is closed; make a new World")
            esper.switch_world(self.name)
        if not self.is_current():
            self._sync_with_esper()

    def flush(self) -> None:
        """Between systems: finish esper's deferred deletions, and check the entities that it created.

        The check waits until now because esper's users often build an entity one component at a time.
        """
        if not self.is_current():
            self._activate()
        if self.dead:
            self._delete_dead()
        while self._unchecked:
            entity = self._unchecked.pop(0)
            check_complete(f"entity {entity}", self.entities.get(entity, {}))

    def sync(self) -> None:
        self.enter()
        self.leave()

    def close(self) -> None:
        with LOCK:
            if not self.closed:
                self.closed = True
                if esper.current_world == self.name:
                    esper.switch_world("default")
                self.entities.clear()
                self._forget_all()
                self.recorder = Recorder()

    def _delete_dead(self) -> None:
        """Carry out the deletions that `esper.delete_entity` deferred."""
        dead = sorted(self.dead)
        self.dead.clear()
        for entity in dead:
            self._delete(entity)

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
            held[type(component)] = component
        check_complete(f"entity {self.next_id}", held)
        return held

    def despawn(self, entity: Any) -> None:
        if not isinstance(entity, int):
            raise not_an_entity(entity)
        if self.running:
            self._delete(entity)
            return
        self.enter()
        try:
            self._delete(entity)
        finally:
            self.leave()

    def _link(self, entity: Any, components: dict[type, Any], archetype: Archetype) -> None:
        """What `esper.create_entity` does to its tables, for an id that is given. `_delete` is the reverse."""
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

    def _delete(self, entity: Any) -> None:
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
        self._forget_all()
        wanted: dict[int, dict[type, Any] | None] = dict.fromkeys(self.entities)
        wanted.update(entities)
        self._replace(wanted)

    def set_next_id(self, entity: int) -> None:
        if entity != self.next_id:
            self.next_id = entity
            esper_private.set_next_id(entity)

    def _replace(self, wanted: dict[int, dict[type, Any] | None]) -> None:
        missing: list[int] = []
        for entity, components in wanted.items():
            held = self.entities.get(entity)
            if held is None or components is None or not _same_objects(held, components):
                self._delete(entity)
                missing.append(entity)
        for entity in sorted(missing):
            components = wanted[entity]
            if components is not None:
                self._link(entity, components.copy(), self._index.archetype(tuple(components)))

    def _changed(self, entity: Any) -> None:
        if self.tables.latest is not None:
            self.tables.note_change(entity)
        self._by_class = None
        if self._cached_queries or len(self._cached_lists) > 1:
            self._activate()  # dropping the caches would hide what was done through esper directly
            self._drop_esper_caches()

    def _drop_esper_caches(self) -> None:
        esper_private.drop_caches()
        self._probe = self._cached_lists[_Probe] = []

    def _forget_all(self) -> None:
        self.tables.forget()
        self._by_class = None
        self._index.clear()

    def _sync_with_esper(self) -> None:
        for kind, entities_by_class in list(self.entities_by_class.items()):
            # A failed esper.add_component leaves the missing id behind.
            entities_by_class.intersection_update(self.entities)
            if not entities_by_class:
                del self.entities_by_class[kind]
        self._forget_all()
        self._drop_esper_caches()
        first, self.next_id = self.next_id, esper_private.next_id()
        for entity in range(first, self.next_id):
            held = self.entities.get(entity, {})
            for component in held.values():
                check_is_component(component)
                validate(entity, component)
            self._unchecked.append(entity)


def _digest_of(entities: list[int]) -> bytes:
    return blake2b(array("q", entities), digest_size=16).digest()


def _same_objects(held: dict[type, Any], wanted: dict[type, Any]) -> bool:
    if len(held) != len(wanted):
        return False
    for kind, component in held.items():  # noqa: SIM110 (a generator costs three times as much)
        if wanted.get(kind) is not component:
            return False
    return True
