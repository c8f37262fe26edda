"""Finds classes by walking those that are loaded, for checking names that files give. Nothing is imported."""

import dataclasses
import sys
from collections import deque
from collections.abc import Iterator

from stepladder.core.errors import ContentError, did_you_mean


def every_class() -> Iterator[type]:
    """Yield every loaded class, breadth first from `object`, since a game's classes rarely have a base class."""
    seen: set[int] = set()
    queue: deque[type] = deque([object])
    while queue:
        children: list[type] = type.__subclasses__(queue.popleft())
        for kind in children:
            if id(kind) not in seen:
                seen.add(id(kind))
                queue.append(kind)
                yield kind


def games_own_class(name: str) -> type | None:
    """A loaded class of this name that belongs neither to Python, nor to the engine, nor to an installed library."""
    for kind in every_class():
        if kind.__name__ == name and isinstance(module := kind.__module__, str):
            file = getattr(sys.modules.get(module), "__file__", None) or ""
            if module.partition(".")[0] not in {*sys.stdlib_module_names, "stepladder"} and "-packages" not in file:
                return kind
    return None


def check_event_name(name: str, place: str) -> None:
    """Raise unless some loaded class has this name. Any class can be an event, so there is no list to check."""
    if not any(kind.__name__ == name for kind in every_class()):
        hint = did_you_mean(name, {kind.__name__ for kind in every_class() if dataclasses.is_dataclass(kind)})
        fix = hint or '; name the class of an event, such as "Collected", and import it if it is the game\'s own'
        raise ContentError("", place, f'unknown event "{name}"{fix}')
