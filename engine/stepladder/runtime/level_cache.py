"""A cache by level key that an endless run can't fill."""

from collections import deque
from typing import TypeVar

from stepladder.runtime.generated_levels import listed_name

T = TypeVar("T")

_GENERATED_KEPT = 8


class LevelCache(dict[str, T]):
    """Keeps all of a game's own levels, and only the latest few of those that functions have made."""

    def __init__(self) -> None:
        self._generated: deque[str] = deque()

    def __setitem__(self, key: str, value: T) -> None:
        if key not in self and listed_name(key) != key:
            self._generated.append(key)
            if len(self._generated) > _GENERATED_KEPT:
                del self[self._generated.popleft()]
        super().__setitem__(key, value)
