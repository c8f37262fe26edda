"""A bounded run of snapshots to go back through."""

from collections import deque
from math import inf
from typing import Any

from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.runtime.playthrough import Playthrough


class History:
    """Remembers the last `seconds` of a World or a Playthrough, from now on. Call `record` after each tick.

    This is for a loop of your own. A Game gets rewind from its `rewind` setting, with no code.
    """

    def __init__(self, subject: World | Playthrough, *, seconds: float = 10.0) -> None:
        if not 0 < seconds < inf:
            raise StepladderError(f"a history of {seconds} seconds is no use; give a time above 0")
        self._subject = subject
        self._moments: deque[Any] = deque(maxlen=max(round(seconds * subject.clock.rate), 1) + 1)
        self._ahead = 0  # how many of the moments are later than the subject's own
        self.record()

    @property
    def behind(self) -> int:
        """How many ticks `rewind` can go back."""
        return len(self._moments) - 1 - self._ahead

    @property
    def ahead(self) -> int:
        """How many rewound ticks `forward` can bring back."""
        return self._ahead

    def record(self) -> None:
        """Remember the present, and forget whatever was rewound."""
        for _ in range(self._ahead):
            self._moments.pop()
        self._ahead = 0
        self._moments.append(self._subject.snapshot())

    def rewind(self, ticks: int = 1) -> int:
        """Go back that many ticks, or as far as is remembered. Returns how many it went."""
        return -self._move(-min(_count(ticks), self.behind))

    def forward(self, ticks: int = 1) -> int:
        """Undo that many ticks of rewinding, or all of it. Returns how many it went."""
        return self._move(min(_count(ticks), self._ahead))

    def _move(self, ticks: int) -> int:
        self._ahead -= ticks
        self._subject.restore(self._moments[self.behind])
        return ticks


def _count(ticks: int) -> int:
    if not isinstance(ticks, int) or ticks < 0:
        raise StepladderError(f"a history moves by a whole number of ticks, 0 or more, not by {ticks!r}")
    return ticks
