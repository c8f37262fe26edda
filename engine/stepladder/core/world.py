"""The world: entities, resources, events and systems, moved on one tick at a time."""

import threading
import weakref
from collections.abc import Callable, Collection, Iterable
from math import inf
from random import Random
from typing import Any, Self, TypeVar, overload

import esper

from stepladder.core.attribute_hints import add_attribute_hint
from stepladder.core.bad_values import raise_for_bad_value
from stepladder.core.clock import Clock
from stepladder.core.errors import StepladderError
from stepladder.core.esper_context import LOCK, free_context, last_used, ticking
from stepladder.core.events import BETWEEN_TICKS, Events
from stepladder.core.first_hearing import FirstHearing
from stepladder.core.input import InputFrame, InputLatch
from stepladder.core.requirements import check_is_class, check_is_component, constructor_hint
from stepladder.core.run_tick import run_tick
from stepladder.core.schedule import check_is_system, in_running_order, run_condition
from stepladder.core.snapshot import Snapshot
from stepladder.core.state.defaults import probing
from stepladder.core.state.entity_table import Entities
from stepladder.core.store import Store
from stepladder.core.tick import Tick
from stepladder.core.world_state import WorldState

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")
E = TypeVar("E")
F = TypeVar("F")
Kinds = tuple[type, ...]

_PASSED_ON = ("query", "get", "find", "has", "exists", "spawn", "despawn", "add", "remove")
_worlds: weakref.WeakValueDictionary[str, "World"] = weakref.WeakValueDictionary()


def current_tick() -> Tick:
    """The tick of the world that is running or was last used: dt, elapsed time and tick number, from anywhere."""
    with LOCK:
        context = esper.current_world
        if not ticking and threading.active_count() > 1:
            context = getattr(last_used, "context", context)
    world = _worlds.get(context)
    if world is None or hasattr(probing, "active"):
        raise StepladderError("no world is in use; make one first, with World() or a Game")
    return world.tick


class World:
    """A simulation: the same systems, `seed` and inputs give the same state on every tick.

    It runs only the systems that it is given, at `rate` ticks a second. An entity is an int from 1, and 0 stands
    for none. `tick` holds the time, `input` takes presses for the coming ticks, and `clock` paces `advance`.

    A component's values are checked when it joins an entity. If a later value breaks one of the engine's systems or the
    drawing, the error names the entity and the field.

    Plain esper calls act on the world that is running, or else on the one last used. Worlds on different threads take
    turns to tick, because esper has one current world for the whole process. So a system must not wait for a world on
    another thread. Use processes to use more cores.
    """

    def __init__(self, *systems: esper.Processor, seed: int = 0, rate: float = 60) -> None:
        self.clock = Clock(rate)
        self.input = InputLatch()
        self.tick = Tick(self, seed, 1 / rate)
        self.watcher: Callable[[esper.Processor | None], object] | None = None
        """For tools: called with None before a tick's first system, and then with each system that has run."""
        self._rate = rate
        self.store = Store()
        """Where the entities are kept. :meta private:"""
        self._entities = self.store.entities
        self._resources: dict[type, Any] = {}
        self._events = Events()
        self.live_state = WorldState(self.store, self._resources, self._events, self.tick)
        """The parts that hold the state, not copies of them. :meta private:"""
        self._hearings: weakref.WeakSet[FirstHearing] = weakref.WeakSet()
        self._scheduled: list[esper.Processor] = []
        self._schedule: tuple[esper.Processor, ...] = ()
        self._run_conditions: list[tuple[type, ...]] = []
        self._after_tick: list[Callable[[], None]] = []
        self._free = weakref.finalize(self, free_context, self.store.name)
        _worlds[self.store.name] = self
        if type(self) is World:
            # These methods only pass the call on, and a small level's tick makes a hundred such calls.
            vars(self).update({name: getattr(self.store, name) for name in _PASSED_ON})
            vars(self).update(emit=self._events.emit, events=self._events.read)
        self.add_systems(*systems)

    @property
    def random(self) -> Random:
        """The seeded source of every random number in this world."""
        return self.tick.random

    def spawn(self, *components: object) -> int:
        """Make an entity from component instances, and return its id."""
        return self.store.spawn(*components)

    def despawn(self, entity: int) -> None:
        """Remove an entity at once. It is harmless if the entity is gone already."""
        self.store.despawn(entity)

    def exists(self, entity: int) -> bool:
        """Whether the entity is alive."""
        return self.store.exists(entity)

    def entities(self) -> list[int]:
        """Every living entity, in id order."""
        return sorted(self._entities.keys() - self.store.dead)

    def components(self, entity: int) -> tuple[Any, ...]:
        """All of an entity's components."""
        return tuple(self.store.components_of(entity).values())

    def get(self, entity: int, kind: type[A]) -> A:
        """One of an entity's components. It is an error if there is none: see `find`."""
        component: A = self.store.get(entity, kind)
        return component

    def find(self, entity: int, kind: type[A]) -> A | None:
        """One of an entity's components, or None if it has none or is gone."""
        component: A | None = self.store.find(entity, kind)
        return component

    def has(self, entity: int, kind: type) -> bool:
        """Whether the entity is alive and has such a component."""
        return self.store.has(entity, kind)

    def add(self, entity: int, *components: object) -> None:
        """Give an entity more components. One of a class that it has already replaces the old one.

        A Timer replaces only one of the same name, and a Tween takes over only the fields that it names.
        """
        self.store.add(entity, *components)

    def remove(self, entity: int, *kinds: type) -> None:
        """Take components from an entity, by class. It is harmless if they are not there."""
        self.store.remove(entity, *kinds)

    def number_from(self, first: int, renumbered: Iterable[tuple[int, int]] = ()) -> None:
        """Count new entities' ids from `first`, with the second of each pair in place of the first. :meta private:"""
        self.store.enter()
        self.store.set_next_id(first)
        self.store.renumbered = dict(renumbered)
        self.store.leave()

    def spawn_as(self, entity: int, *components: object) -> int:
        """Spawn an entity under an id that it had in another world, and that is free here. :meta private:"""
        next_id = self.store.next_id
        self.number_from(next_id, [(next_id, entity)])
        try:
            return self.spawn(*components)
        finally:
            self.number_from(max(next_id, entity + 1))

    def replace_entities(self, gone: Collection[int], new: Entities) -> None:
        """Despawn the entities in `gone`, and put in those of `new` under the ids that they have. :meta private:"""
        store = self.store
        store.enter()
        try:
            entities = {entity: held for entity, held in store.entities.items() if entity not in gone} | new
            store.replace_entities(dict(sorted(entities.items())))
            store.set_next_id(max(store.next_id, max(new, default=0) + 1))
        finally:
            store.leave()

    # fmt: off
    @overload
    def query(self, a: type[A], /, *, without: Kinds = ()) -> list[tuple[int, tuple[A]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /, *, without: Kinds = ()) -> list[tuple[int, tuple[A, B]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /, *, without: Kinds = (),
              ) -> list[tuple[int, tuple[A, B, C]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], d: type[D], /, *, without: Kinds = (),
              ) -> list[tuple[int, tuple[A, B, C, D]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], d: type[D], e: type[E], /, *, without: Kinds = (),
              ) -> list[tuple[int, tuple[A, B, C, D, E]]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], d: type[D], e: type[E], f: type[F], /, *,
              without: Kinds = ()) -> list[tuple[int, tuple[A, B, C, D, E, F]]]: ...
    @overload
    def query(self, *kinds: type, without: Kinds = ()) -> list[tuple[int, tuple[Any, ...]]]: ...
    # fmt: on
    def query(self, *kinds: type, without: Kinds = ()) -> Any:
        """Rows of `(entity, (component, ...))` in id order, for entities that have all of `kinds`.

        It is safe to spawn and despawn in a loop over them: new and despawned entities are skipped.
        """
        return self.store.query(*kinds, without=without)

    def resource(self, kind: type[A]) -> A:
        """The resource of a class, such as Score. A world has at most one. It is an error if there is none."""
        resource = self.find_resource(kind)
        if resource is None:
            fix = f"world.set_resource({constructor_hint(kind)})"
            raise StepladderError(f"this world has no {kind.__name__} resource; add one with {fix}")
        return resource

    def find_resource(self, kind: type[A]) -> A | None:
        """The resource of a class, or None if the world has none."""
        if not isinstance(kind, type):
            check_is_class(kind)
        return self._resources.get(kind)

    def set_resource(self, resource: A) -> A:
        """Add a resource, or replace the one of its class, and return it."""
        check_is_component(resource)
        self._resources[type(resource)] = resource
        return resource

    def resources(self) -> list[Any]:
        """Every resource. :meta private:"""
        return list(self._resources.values())

    def remove_resource(self, kind: type) -> None:
        """Remove the resource of a class, if there is one. :meta private:"""
        self._resources.pop(kind, None)

    def emit(self, event: object) -> None:
        """Send an event, an instance of any dataclass, to the systems and the subscribers."""
        self._events.emit(event)

    def events(self, kind: type[A]) -> list[A]:
        """Events of one class, oldest first. A system sees each once; between ticks, these are the last tick's."""
        return self._events.read(kind)

    def discard_events(self) -> None:
        """Between ticks, drop the events that the next tick would see. :meta private:"""
        self._events.current = {}

    def subscribe(self, kind: type[A], handler: Callable[[A], object], *, once: bool = False) -> Callable[[], None]:
        """Call `handler` with each such event once its sender has finished. Returns a function that unsubscribes.

        With `once`, it doesn't hear a tick's events again when that tick is simulated again after `restore`.

        It then gets only the events that the tick didn't send the first time. After a rewind that the player sees (the
        `rewind` setting, a History, or a `restore` by a system or of more than 600 ticks), every event counts as new.
        """
        check_is_class(kind)
        if not callable(handler):
            raise StepladderError(f"subscribe takes a function, not {handler!r}; pass its name with no brackets")
        if not once:
            return self._events.subscribe(kind, handler)
        hearing, events, tick = FirstHearing(), self._events, self.tick
        self._hearings.add(hearing)

        def hear(event: A) -> None:
            if events.system_index == BETWEEN_TICKS or hearing.is_new(event, tick.number, events.runs):
                handler(event)

        return events.subscribe(kind, hear)

    @property
    def systems(self) -> tuple[esper.Processor, ...]:
        """The systems, in the order that they run."""
        if self.store.processors != self._scheduled:
            self._schedule = in_running_order(self.store.processors)
            self._run_conditions = [run_condition(system) for system in self._schedule]
            self._scheduled = self.store.processors.copy()
        return self._schedule

    def add_systems(self, *systems: esper.Processor) -> None:
        """Add systems, each to its phase. Added during a tick, they first run on the next."""
        for system in systems:
            check_is_system(system)
        self.store.enter()
        try:
            for system in systems:
                esper.add_processor(system, system.priority)
        finally:
            self.store.leave()

    def remove_system(self, kind: type[esper.Processor]) -> None:
        """Remove the systems of a class. Removed during a tick, they still finish it."""
        check_is_class(kind)
        self.store.enter()
        esper.remove_processor(kind)
        self.store.processors[:] = [system for system in self.store.processors if type(system) is not kind]
        self.store.leave()

    def step(self, ticks: int = 1, *, actions: InputFrame | None = None, dt: float | None = None) -> None:
        """Run ticks. `actions` are held throughout, in place of `input`; `dt` is in seconds, in place of 1/rate."""
        if not isinstance(ticks, int) or ticks < 0:
            raise StepladderError(f"step takes a count of ticks, not {ticks!r}; for seconds, use advance")
        if dt is not None and not 0 < dt < inf:
            raise StepladderError(f"dt is {dt}; it must be a number of seconds above 0")
        if self.store.running:
            self._refuse_during_tick("step")
        tick = self.tick
        for _ in range(ticks):
            tick.actions.advance(self.input.sample() if actions is None else actions)
            tick.advance(self._rate, dt)
            self._run_systems()

    def advance(self, seconds: float) -> None:
        """Let real seconds pass, running the ticks that `clock` finds due. Call it from Arcade's `on_update`."""
        for dt in self.clock.advance(seconds):
            self.step(dt=dt)

    def snapshot(self) -> Snapshot:
        """Capture the whole state, between ticks.

        That is the components, resources, pending events, held actions, time, random state and entity ids. Snapshots
        share whatever has not changed between them.
        """
        self._refuse_during_tick("snapshot")
        self.store.sync()
        return Snapshot(self.live_state)

    def restore(self, snapshot: Snapshot) -> None:
        """Go back to a snapshot, of this world or of another. Called by a system, it waits for the tick's end.

        In its own world, the old values go back into the same objects, so a variable that refers to a component still
        works. Another world gets copies, in which two arrays that viewed one buffer are separate.
        """
        if not isinstance(snapshot, Snapshot):
            raise StepladderError(f"restore takes what world.snapshot() returned, not {snapshot!r}")
        if self.store.running:
            self._after_tick += [lambda: self.restore(snapshot), self.hear_again]
            return
        self.store.enter()
        try:
            snapshot.restore_into(self.live_state)
        finally:
            self.store.leave()

    def state(self) -> dict[str, Any]:
        """The whole state as plain values, under "tick", "entities", "resources" and "events", for comparing."""
        self.store.sync()
        return self.live_state.plain()

    def checksum(self) -> str:
        """A short hash of the whole state, the same in every process, build and Python version."""
        self.store.sync()
        return self.live_state.checksum()

    def close(self) -> None:
        """Free the world and its esper context now, without waiting for Python to. `with World():` does it too."""
        if self.store.running:
            self._after_tick.append(self.close)
            return
        self.store.close()
        self._resources.clear()
        self._events.clear()
        self._free()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def hear_again(self) -> None:
        """Time has gone back for the player to see, so subscribers with `once` hear the coming ticks as new.

        :meta private:
        """
        for hearing in self._hearings:
            hearing.forget()

    def _run_systems(self) -> None:
        tick = self.tick
        tick.system = None
        try:
            run_tick(self.store, self._events, self.systems, self._run_conditions, tick, self.watcher)
        except Exception as error:
            if tick.system is not None:
                if type(tick.system).__module__.startswith("stepladder."):
                    raise_for_bad_value(self, error)
                error.add_note(f"in {type(tick.system).__name__}, on tick {tick.number}")
            add_attribute_hint(error)
            raise
        while self._after_tick:
            self._after_tick.pop(0)()

    def _refuse_during_tick(self, method: str) -> None:
        if self.store.running:
            raise StepladderError(f"a system can't call {method} on its own world; call it between ticks")
