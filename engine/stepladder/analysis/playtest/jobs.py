"""What the explorer asks of a worker, and the answer."""

from dataclasses import dataclass, field

from stepladder.analysis.facts import FactName
from stepladder.analysis.playtest.lasting_state import Flags
from stepladder.analysis.playtest.maneuvers import Maneuver
from stepladder.analysis.playtest.report import PressWindow
from stepladder.analysis.playtest.states import Outcome, Path, Place
from stepladder.analysis.playtest.watched_run import Sightings
from stepladder.analysis.solver.nav_grid import Box
from stepladder.analysis.solver.simplify import Frame
from stepladder.runtime.replay.sent_events import RecordedInput


@dataclass(frozen=True, slots=True)
class Expand:
    """Try each maneuver that is not in `skip`. `acts` are the game's own actions.

    With flags `to_undo`, it tries nothing but a wait and those actions, and stops when one has changed them all.
    """

    path: Path
    flags: Flags
    skip: frozenset[Maneuver]
    wait: float
    use_menu: bool = False
    acts: bool = True
    to_undo: Flags = frozenset()

    def wants(self, maneuver: Maneuver) -> bool:
        is_wanted = maneuver.kind == "wait" or (self.acts if maneuver.kind == "act" else not self.to_undo)
        return is_wanted and maneuver not in self.skip


@dataclass(frozen=True, slots=True)
class Solve:
    """Run the solver for `budget` ticks. With `targets`, it heads for those; otherwise for the goal.

    It has succeeded on touching one of `things`, or on entering `room`. With neither, it has succeeded on winning, or
    on standing in one of the `safe` states, compared without the flags in `ignored`.
    """

    path: Path
    flags: Flags
    budget: int
    targets: tuple[Box, ...] = ()
    things: frozenset[int] = frozenset()
    safe: frozenset[tuple[Place, Flags]] = frozenset()
    ignored: frozenset[FactName] = frozenset()
    follow_route: bool = False
    room: str | None = None
    known: tuple[RecordedInput, ...] = ()  # a solution to try before searching


@dataclass(frozen=True, slots=True)
class Measure:
    """Measure the presses of a solution that starts at the end of `path`."""

    path: Path
    frames: tuple[Frame, ...]


Job = Expand | Solve | Measure


@dataclass(slots=True)
class Result:
    """Each chain is a series of outcomes, of which the first starts at the job's state."""

    chains: list[list[Outcome]] = field(default_factory=list)
    sightings: Sightings = field(default_factory=Sightings)
    presses: list[PressWindow] = field(default_factory=list)
    known_failed: bool = False
    cut_short: bool = False
