"""A typed, ordered event queue in which every system sees every event exactly once."""

from collections import deque
from collections.abc import Callable
from typing import Any, Final, final

from stepladder.core.requirements import check_is_class

BETWEEN_TICKS: Final = 1_000_000
"""The slot of an event that no system emitted. It is after every system's, so all see it on the next tick."""


@final
class _Subscription:
    def __init__(self, kind: type, handler: Callable[[Any], object]) -> None:
        self.kind = kind
        self.handler = handler


@final
class Events:
    def __init__(self) -> None:
        self.slot: int = BETWEEN_TICKS
        self.fresh: dict[type, list[tuple[int, Any]]] = {}
        self._stale: dict[type, list[tuple[int, Any]]] = {}
        self._handlers: list[_Subscription] = []
        self._undelivered: deque[Any] = deque()
        self._delivering = False

    def emit(self, event: object) -> None:
        queue = self.fresh.get(type(event))
        if queue is None:
            self.fresh[type(event)] = [(self.slot, event)]
        else:
            queue.append((self.slot, event))
        if self._handlers:
            self._undelivered.append(event)
            if self.slot == BETWEEN_TICKS:
                self.deliver()

    def read(self, kind: Any) -> list[Any]:
        """In a system, what was emitted since its last turn began. Otherwise, since the last tick began."""
        if not isinstance(kind, type):
            check_is_class(kind)
        found: list[Any] = []
        slot = self.slot
        if kind in self._stale:
            found += [event for emitter, event in self._stale[kind] if emitter >= slot]
        if kind in self.fresh:
            found += [event for emitter, event in self.fresh[kind] if emitter < slot or slot == BETWEEN_TICKS]
        return found

    def subscribe(self, kind: type, handler: Callable[[Any], object]) -> Callable[[], None]:
        entry = _Subscription(kind, handler)
        self._handlers = [*self._handlers, entry]

        def unsubscribe() -> None:
            self._handlers = [other for other in self._handlers if other is not entry]

        return unsubscribe

    def deliver(self) -> None:
        if self._delivering or not self._undelivered:
            return
        self._delivering = True
        try:
            while self._undelivered:
                event = self._undelivered.popleft()
                for entry in self._handlers:
                    if isinstance(event, entry.kind):
                        entry.handler(event)
        finally:
            self._delivering = False

    def begin_tick(self) -> None:
        self._stale = self.fresh
        self.fresh = {}

    def end_tick(self) -> None:
        self._stale.clear()
        self._undelivered.clear()
        self.slot = BETWEEN_TICKS

    def clear(self) -> None:
        self.fresh = {}
        self._handlers = []
