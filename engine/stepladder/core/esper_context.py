"""One esper context, which is switched to when it is used.

What esper 3.9 needs guarding against, each with a test:

- Query order follows set history, which a rewind changes. So the world yields in id order.
- Any spawn or delete drops every cached query. So the world marks the entities that changed in its own queries, which
  catch up when they are read, and notices direct esper calls by a probe in esper's cache.
- Deleting a stale id makes every later `process()` raise, and dead entities stay in queries. So the world checks first,
  and finishes deferred deletions after each system.
- Handlers are weak and run in address order. So the world has its own ordered, typed queue.
- The current world is a module global. So the world owns a context, switches to it on use under a lock, and frees it.
- Editing processors mid-tick skips or repeats systems. So the world runs from a copy of the schedule.
- Ids and the id counter can't be restored. So the world reaches private names in `core/esper_private.py` alone, with
  esper pinned and a contract test.
"""

import threading
from itertools import count
from typing import Any, Final

import esper

from stepladder.core import esper_private
from stepladder.core.errors import StepladderError
from stepladder.core.requirements import check_complete
from stepladder.core.state.entity_table import Entities

_ESPER: Final[dict[str, Any]] = esper_private.STATE
_DIRTY: Final[str] = esper_private.DIRTY
_numbers: Final = count(1)
_contexts_to_free: Final[list[str]] = []
ticking: Final[list["EsperContext"]] = []
"""The contexts whose worlds are in the middle of a tick, innermost last."""
LOCK: Final[Any] = threading.RLock()
"""Held for each tick and each call between ticks, because all threads share esper's current context."""
last_used: Final[Any] = threading.local()
"""Its `context` is the name of the one that this thread's worlds last switched to."""


class _Probe:
    """A component that no entity has. esper's cached list of it is replaced exactly when esper drops its caches."""


def free_context(name: str) -> None:
    """Free a context. The garbage collector may call this at any moment, so it never switches context."""
    _contexts_to_free.append(name)
    for other in _contexts_to_free.copy():
        if other != esper.current_world and other in _contexts_to_free:
            _contexts_to_free.remove(other)
            esper.delete_world(other)


class EsperContext:
    """Between `enter` and `leave`, it is esper's current context, and no other thread can change that."""

    def __init__(self) -> None:
        self.name = f"stepladder-{next(_numbers)}"
        self.running = False
        self.closed = False
        with LOCK:
            esper.switch_world(self.name)
            last_used.context = self.name
            entities, entities_by_class, dead, processors = esper_private.tables()
            self.cached_lists: dict[type, Any] = esper_private.probe_cache()
            self.cached_queries: dict[Any, Any] = esper_private.query_cache()
            self._probe: object = esper.get_component(_Probe)
            if ticking:
                esper.switch_world(ticking[-1].name)
        self.entities: Entities = entities
        self.entities_by_class: dict[type, set[int]] = entities_by_class
        self.dead: set[int] = dead
        self.processors: list[Any] = processors
        self.next_id = 1
        self._unchecked: list[int] = []

    def delete(self, entity: Any) -> None:
        """Take an entity out of the tables, if it is there. The caller has entered."""
        raise NotImplementedError

    def check_values(self, entity: int) -> None:
        """Check the components of an entity that was created through esper directly."""
        raise NotImplementedError

    def forget_all(self) -> None:
        """Any entity may have changed, so drop whatever was worked out from them."""
        raise NotImplementedError

    def is_current(self) -> bool:
        """Whether this is esper's current context, and nothing was done to it through esper directly."""
        return (
            _ESPER["current_world"] is self.name and not _ESPER[_DIRTY] and self.cached_lists.get(_Probe) is self._probe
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
                self.forget_all()

    def _delete_dead(self) -> None:
        """Carry out the deletions that `esper.delete_entity` deferred."""
        dead = sorted(self.dead)
        self.dead.clear()
        for entity in dead:
            self.delete(entity)

    def set_next_id(self, entity: int) -> None:
        if entity != self.next_id:
            self.next_id = entity
            esper_private.set_next_id(entity)

    def invalidate_esper(self) -> None:
        """Drop the lists that esper has cached, after a change that it knows nothing of."""
        self._activate()  # first, since dropping them would hide what was done through esper directly
        self._drop_esper_caches()

    def _drop_esper_caches(self) -> None:
        esper_private.drop_caches()
        self._probe = self.cached_lists[_Probe] = []

    def _sync_with_esper(self) -> None:
        for kind, entities_by_class in list(self.entities_by_class.items()):
            # A failed esper.add_component leaves the missing id behind.
            entities_by_class.intersection_update(self.entities)
            if not entities_by_class:
                del self.entities_by_class[kind]
        self.forget_all()
        self._drop_esper_caches()
        first, self.next_id = self.next_id, esper_private.next_id()
        for entity in range(first, self.next_id):
            self.check_values(entity)
            self._unchecked.append(entity)
