"""Tracks which keys and buttons are down, and converts them to action values."""

from collections.abc import Callable

from stepladder.core.input import HELD, POINTER_DOWN, RELEASED, InputLatch
from stepladder.scenes.input.bindings import Bindings

# Hysteresis: an analogue input is pressed at the first value, and released below the second.
_PRESS_THRESHOLD, _RELEASE_THRESHOLD = HELD, RELEASED

Source = tuple[str, int]  # an input's name, and the number of its pad


class KeyState:
    """The input state of the whole window.

    The stage owns it, so a key released in a menu is released in the game too.
    """

    def __init__(self, bindings: Callable[[], Bindings]) -> None:
        self.latch = InputLatch()
        self._bindings = bindings
        self._values: dict[Source, float] = {}
        self._down: set[Source] = set()
        self._consumed: set[Source] = set()  # handled by a scene, and ignored until released

    def is_down(self, name: str) -> bool:
        return any(pressed == name for pressed, _ in self._down)

    def set_value(self, source: Source, value: float) -> bool:
        """Record an input's new value. Return True if it has just been pressed."""
        if value > 0:
            self._values[source] = value
        else:
            self._values.pop(source, None)
            self._consumed.discard(source)
        if value < _RELEASE_THRESHOLD:
            self._down.discard(source)
        elif value >= _PRESS_THRESHOLD and source not in self._down:
            self._down.add(source)
            return True
        return False

    def consume(self, source: Source) -> None:
        """Mark a press as handled, so that it triggers no action until it is released and pressed again."""
        if source in self._values:
            self._consumed.add(source)

    def update_actions(self, source: Source) -> None:
        """Update the latch for each action bound to this input. If several inputs share an action, the highest wins."""
        if source[0] == "mouse:left":
            self.latch.set(POINTER_DOWN, float(source in self._down and source not in self._consumed))
        for action in self._bindings().actions_of(*source):
            values = {
                other: value
                for other, value in self._values.items()
                if other not in self._consumed and action in self._bindings().actions_of(*other)
            }
            self.latch.set_analog(action, max(values.values(), default=0.0), held=not self._down.isdisjoint(values))

    def resync(self) -> None:
        """Rebuild the latch from the inputs that are down, dropping any taps that no tick has seen."""
        self.latch.clear()
        for source in self._values:
            self.update_actions(source)

    def release_all(self, pad: int | None = None) -> None:
        """Release every input, or only those of one pad."""
        for name, number in list(self._values):
            if pad is None or (name.startswith("pad:") and number == pad):
                self.set_value((name, number), 0.0)
        self.resync()
