"""History: a ring buffer of snapshots, for stepping backwards and forwards in time."""

from collections import deque
from math import inf
from typing import Any

from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.runtime.playthrough import Playthrough


class History:
    """Keeps snapshots of the last `seconds` of a World or a Playthrough. Call `record` after each tick.

    Use it in a game loop of your own. A Game gets rewind from its `rewind` setting, with no code.
    """

    def __init__(self, subject: World | Playthrough, *, seconds: float = 10.0) -> None:
        if not 0 < seconds < inf:
            raise StepladderError(f"a history of {seconds} seconds is no use; give a time above 0")
        self._subject = subject
        self._snapshots: deque[Any] = deque(maxlen=max(round(seconds * subject.clock.rate), 1) + 1)
        self._ahead = 0  # how many snapshots are later than the subject's current state
        self.record()

    @property
    def behind(self) -> int:
        """How many ticks `rewind` can go back."""
        return len(self._snapshots) - 1 - self._ahead

    @property
    def ahead(self) -> int:
        """How many rewound ticks `forward` can bring back."""
        return self._ahead

    def record(self) -> None:
        """Take a snapshot of the current state, and discard any ticks that were rewound."""
        for _ in range(self._ahead):
            self._snapshots.pop()
        self._ahead = 0
        self._snapshots.append(self._subject.snapshot())

    def amend(self) -> None:
        """Take the current snapshot again, after a change between ticks. :meta private:"""
        self._ahead += 1
        self.record()

    def rewind(self, ticks: int = 1) -> int:
        """Go back that many ticks, or to the oldest snapshot. Returns the number of ticks moved."""
        return -self._seek(-min(_checked_ticks(ticks), self.behind))

    def forward(self, ticks: int = 1) -> int:
        """Undo that many ticks of rewinding, or all of it. Returns the number of ticks moved."""
        return self._seek(min(_checked_ticks(ticks), self._ahead))

    def _seek(self, ticks: int) -> int:
        self._ahead -= ticks
        self._subject.restore(self._snapshots[self.behind])
        self._subject.hear_again()
        return ticks


def _checked_ticks(ticks: int) -> int:
    if not isinstance(ticks, int) or ticks < 0:
        raise StepladderError(f"a history moves by a whole number of ticks, 0 or more, not by {ticks!r}")
    return ticks
