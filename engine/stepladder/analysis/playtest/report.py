"""The results of a playtest."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, final

from stepladder.runtime.replay.replay import Replay

Kind = Literal["crash", "death_loop", "soft_lock", "escaped", "unreached"]


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    """One fault that a playtest found, at `x`, `y` in the pixels of `level`."""

    kind: Kind
    level: str
    x: float
    y: float
    message: str
    """What is wrong, in a sentence."""
    exhausted: bool
    """Whether the search behind it had nothing left to try. False if it ran out of time."""
    resolution: str
    """How finely that search told states apart."""
    replay: Replay | None = None
    """A run that ends at the fault. An `unreached` finding has none."""
    traceback: str = ""
    """Of a `crash`."""


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class PressWindow:
    """How many ticks `early` or `late` a solution's key press can be and still work, up to a fifth of a second."""

    level: str
    x: float
    y: float
    action: str
    tick: int
    """Counted from the start of that level's solution."""
    early: int
    late: int

    @property
    def ticks(self) -> int:
        """The number of ticks on which the press works."""
        return self.early + 1 + self.late


@dataclass(slots=True)
class Coverage:
    """Where the hero went in one level, and where it died. Both are in half tiles from the bottom left."""

    visited: set[tuple[int, int]] = field(default_factory=set)
    deaths: set[tuple[int, int]] = field(default_factory=set)


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class PlaytestReport:
    """The result of `playtest`."""

    finished: bool
    """Whether every search ran to its end. If not, there may be faults that it didn't get to."""
    goal_reached: bool
    """Whether any run won the level or, in a playtest of the whole game, the game."""
    exit_missed: bool = False
    """Whether the goal or an exit was never reached, even if only because time ran out."""
    findings: tuple[Finding, ...]
    """The faults, the most serious first."""
    unconfirmed: tuple[Finding, ...]
    """Suspicions that there was no time to check, or that another finding may explain."""
    intended: tuple[Finding, ...]
    """Findings inside an object named "intended"."""
    presses: tuple[PressWindow, ...]
    """The presses that a solution needs, the tightest first."""
    states: int
    """States told apart."""
    states_tried: int = 0
    """Those of them from which it played any move."""
    ticks: int
    """Ticks simulated."""
    seconds: float
    """Real time spent."""
    notes: tuple[str, ...]
    """What limited this playtest, in sentences."""
    coverage: Mapping[str, Coverage] = field(repr=False)
    """For the pictures. :meta private:"""

    @property
    def passed(self) -> bool:
        """Whether there are no findings, and no exit was missed."""
        return not (self.findings or self.exit_missed)
