"""Measures by how many ticks each press of a solution may be early or late.

A player corrects small errors, so a moved press need not give the very same run. It works if the hero survives and,
when it leaves the ground, comes down on the solution's way.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from stepladder.analysis.playtest.report import PressWindow
from stepladder.analysis.playtest.watched_run import WatchedRun
from stepladder.analysis.solver.simplify import Frame
from stepladder.runtime.hero import has_lost, has_won
from stepladder.runtime.playthrough import PlaythroughSnapshot

# In seconds.
MAX_SHIFT = 0.2
_SURVIVAL_TIME = 0.6  # after a press on the ground
_MAX_EXTRA_AIR_TIME = 0.7

_LANDING_RADIUS = 3.0  # tiles
_DIRECTIONS = ("left", "right")


class _Moment(NamedTuple):
    level: str
    x: float
    y: float
    grounded: bool


def press_windows(run: WatchedRun, frames: list[Frame], out_of_time: Callable[[], bool]) -> Iterator[PressWindow]:
    """Yield a window for each press that the solution can't do without. It starts from the run's present state."""
    limit, start = run.ticks_in(MAX_SHIFT), run.snapshot()
    path = [_moment(run)]
    for frame in frames:
        run.step(frame)
        path.append(_moment(run))
    presses = [(t, name) for t, now in enumerate(frames) for name in now if not t or name not in frames[t - 1]]
    played = 0
    for tick, action in presses:
        if out_of_time():
            return
        run.restore(start)
        for frame in frames[played : max(tick - limit, 0)]:
            run.step(frame)
        played, start = max(tick - limit, 0), run.snapshot()
        trial = _Trial(run, start, played, frames, path, tick, action)
        if not trial.works(None):
            early = _largest(trial.works, -1, limit) if tick else limit
            level, x, y, _ = path[tick]
            yield PressWindow(
                level=level, x=x, y=y, action=action, tick=tick, early=early, late=_largest(trial.works, 1, limit)
            )


def _moment(run: WatchedRun) -> _Moment:
    return _Moment(run.room, run.x, run.y, run.grounded)


def _largest(works: Callable[[int], bool], sign: int, limit: int) -> int:
    """Find the largest shift that works by bisection, which takes the window to have no gaps."""
    if works(sign * limit):
        return limit
    good, bad = 0, limit
    while bad - good > 1:
        middle = (good + bad) // 2
        good, bad = (middle, bad) if works(sign * middle) else (good, middle)
    return good


class _Trial:
    """Plays the part of a solution around one press, with that press moved. `start` is the state at tick `first`."""

    def __init__(
        self,
        run: WatchedRun,
        start: PlaythroughSnapshot,
        first: int,
        frames: list[Frame],
        path: list[_Moment],
        tick: int,
        action: str,
    ) -> None:
        self._run, self._start, self._first = run, start, first
        self._frames, self._path, self._tick, self._action = frames, path, tick, action
        last = len(frames)
        self._release = next((t for t in range(tick, last) if action not in frames[t]), last)
        take_off = next((t for t in range(tick + 1, min(tick + 4, last)) if not path[t].grounded), None)
        self._flies = take_off is not None
        if take_off is None:
            self._end = min(tick + run.ticks_in(_SURVIVAL_TIME), last)
            self._end = next((t for t in range(tick + 1, self._end) if not path[t].grounded), self._end)
        else:
            self._end = next((t for t in range(take_off, last) if path[t].grounded), last)

    def works(self, shift: int | None) -> bool:
        """Whether the press works when it is moved by `shift` ticks or, for None, left out."""
        if shift is not None and self._action == "jump" and self._flies and self._play(shift, steer=True):
            return True
        return self._play(shift, steer=False)

    def _play(self, shift: int | None, *, steer: bool) -> bool:
        """With `steer`, a jump is held, and aimed at the solution's landing place, as a player would."""
        run, action, landing = self._run, self._action, self._path[self._end]
        run.restore(self._start)
        pressed = max(self._tick + (shift or 0), self._first)
        released = self._release + (0 if action in _DIRECTIONS else shift or 0)
        airborne = False
        for tick in range(self._first, self._end + (run.ticks_in(_MAX_EXTRA_AIR_TIME) if self._flies else 0)):
            frame = self._frames[min(tick, self._end - 1)]
            if tick >= min(pressed - 1, self._tick) and tick < max(released, self._release):
                holds = shift is not None and pressed <= tick < released
                frame = (*(name for name in frame if name != action), *[action] * holds)
            if steer and tick >= pressed and landing.level == run.room:
                gap = landing.x - run.x
                frame = ("jump", *[_DIRECTIONS[gap > 0]] * (abs(gap) > run.tile_width / 4), *["up"] * ("up" in frame))
            run.step(frame)
            if not run.crash and has_won(run, run.game.goal):
                return True
            if run.crash or has_lost(run):
                return False
            if self._flies and tick >= pressed:
                if airborne and run.grounded:
                    break
                airborne = airborne or not run.grounded
        return not self._flies or (run.grounded and self._is_on_the_way())

    def _is_on_the_way(self) -> bool:
        """Whether the hero stands near the solution's landing place, or on a later part of its path."""
        run, origin, landing = self._run, self._path[self._tick], self._path[self._end]

        def is_near(moment: _Moment, tiles: float) -> bool:
            same_height = moment.level == run.room and abs(moment.y - run.y) < 0.75 * run.tile_height
            return same_height and abs(moment.x - run.x) <= tiles * run.tile_width

        fell_short = is_near(origin, _LANDING_RADIUS) and abs(run.x - origin.x) < abs(run.x - landing.x)
        if is_near(landing, _LANDING_RADIUS) and not fell_short:
            return True
        return any(moment.grounded and is_near(moment, 0.5) for moment in self._path[self._end :])
