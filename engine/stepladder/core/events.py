"""A typed, ordered event queue in which every system sees every event exactly once."""

from collections import deque
from collections.abc import Callable
from typing import Any, Final, final

from stepladder.core.requirements import check_is_class, check_is_component

BETWEEN_TICKS: Final = 1_000_000
"""The system index of an event that no system emitted. It is after every system's, so all see it on the next tick."""


@final
class _Subscription:
    def __init__(self, kind: type, handler: Callable[[Any], object]) -> None:
        self.kind = kind
        self.handler = handler


@final
class Events:
    def __init__(self) -> None:
        self.system_index: int = BETWEEN_TICKS
        self.current: dict[type, list[tuple[int, Any]]] = {}
        self._previous: dict[type, list[tuple[int, Any]]] = {}
        self._handlers: list[_Subscription] = []
        self.undelivered: deque[Any] = deque()
        self._delivering = False
        self.runs = 0  # of any tick, counting those that were run again

    def emit(self, event: object) -> None:
        queue = self.current.get(type(event))
        if queue is None:
            if isinstance(event, type):
                check_is_component(event)
            self.current[type(event)] = [(self.system_index, event)]
        else:
            queue.append((self.system_index, event))
        if self._handlers:
            self.undelivered.append(event)
            if self.system_index == BETWEEN_TICKS:
                self.deliver()

    def read(self, kind: Any) -> list[Any]:
        """In a system, what was emitted since it last began to run. Otherwise, since the last tick began."""
        if not isinstance(kind, type):
            check_is_class(kind)
        found: list[Any] = []
        system_index = self.system_index
        if kind in self._previous:
            found += [event for emitter, event in self._previous[kind] if emitter >= system_index]
        if kind in self.current:
            found += [
                event
                for emitter, event in self.current[kind]
                if emitter < system_index or system_index == BETWEEN_TICKS
            ]
        return found

    def subscribe(self, kind: type, handler: Callable[[Any], object]) -> Callable[[], None]:
        entry = _Subscription(kind, handler)
        self._handlers = [*self._handlers, entry]

        def unsubscribe() -> None:
            self._handlers = [other for other in self._handlers if other is not entry]

        return unsubscribe

    def deliver(self) -> None:
        if self._delivering or not self.undelivered:
            return
        self._delivering = True
        try:
            while self.undelivered:
                event = self.undelivered.popleft()
                for entry in self._handlers:
                    if isinstance(event, entry.kind):
                        entry.handler(event)
        finally:
            self._delivering = False

    def begin_tick(self) -> None:
        self.runs += 1
        self._previous = self.current
        self.current = {}

    def end_tick(self) -> None:
        self._previous.clear()
        self.undelivered.clear()
        self.system_index = BETWEEN_TICKS

    def clear(self) -> None:
        self.current = {}
        self._handlers = []
