"""The handlers of events that outlast any one world."""

from collections.abc import Callable
from typing import Any


class Subscribers:
    """A handler may subscribe or unsubscribe while an event is being sent: that event still goes to the old ones."""

    def __init__(self) -> None:
        self.handlers: list[tuple[type, Callable[[Any], object]]] = []

    def add(self, kind: type, handler: Callable[[Any], object]) -> Callable[[], None]:
        """Returns a function that unsubscribes."""
        subscription = (kind, handler)
        self.handlers = [*self.handlers, subscription]

        def unsubscribe() -> None:
            self.handlers = [other for other in self.handlers if other is not subscription]

        return unsubscribe

    def send(self, event: object) -> None:
        for kind, handler in self.handlers:
            if isinstance(event, kind):
                handler(event)
