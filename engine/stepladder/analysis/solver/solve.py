"""`solve`: runs the search within a time limit, simplifies the result, and returns it as a replay."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import final

from stepladder.analysis.ascii_view import render_ascii
from stepladder.analysis.solver.search import Search
from stepladder.analysis.solver.simplify import Simplifier
from stepladder.content.files.paths import PathLike
from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.goal import Goal, as_goal
from stepladder.runtime.hero import has_won
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.replay import Replay

DEFAULT_SECONDS = 120.0
_REPORT_EVERY = 0.2  # seconds


@final
@dataclass(frozen=True, slots=True, kw_only=True)
class SearchReport:
    """A search's progress or result. If `replay` is None, no solution was found, though one may exist.

    `reached`, `nearest`, `share` and `waypoints` say how far it got, and `seconds` and `ticks` what that took.
    """

    replay: Replay | None
    """Inputs that reach the goal, from the level's start and without dying."""
    reached: frozenset[tuple[int, int]]
    """The column and row of each cell that the hero got to."""
    nearest: tuple[float, float]
    """The hero's position in pixels, in the attempt that came nearest to the goal."""
    share: float
    """The fraction of the distance to the goal that the best attempt covered, from 0 to 1."""
    waypoints: tuple[int, int]
    """How many waypoints that attempt passed, and how many there are."""
    seconds: float
    """Real time spent."""
    ticks: int
    """Ticks simulated."""


def solve(
    game: Game,
    level: PathLike | None = None,
    *,
    seconds: float = DEFAULT_SECONDS,
    seed: int = 0,
    goal: Goal | Callable[[World], bool] | None = None,
    progress: Callable[[SearchReport], object] | None = None,
    start: Playthrough | None = None,
) -> SearchReport:
    """Search the game's own simulation, for up to `seconds` of real time, for inputs that finish a level.

    `goal` overrides the game's, as a `seed` but 0 does. `progress` is called a few times a second. Given enough time,
    the same game and seed give the same replay on every machine. With `start`, it searches on from that run's
    present moment, in place of a level's start, and leaves the run as it is.
    """
    if not seconds > 0:
        raise StepladderError(f"the solver was given {seconds} seconds; it needs a time above 0")
    seed = _seed_of(game, seed)
    chosen_goal = game.goal if goal is None else as_goal(goal)
    started = last_report = time.monotonic()
    if start is not None and level is not None:
        raise StepladderError("solve was given a level and a run to start from; leave out one of them")
    with _new_run(game, level, seed, start) as run:
        run.keep_little_past()
        beginning, search = run.snapshot(), Search(run, chosen_goal)
        while search.found is None and (now := time.monotonic()) - started < seconds and search.advance():
            if progress and now - last_report >= _REPORT_EVERY:
                last_report = now
                progress(_report(search, None, started))
        if search.found is None:
            return _report(search, None, started)
        run.restore(beginning)
        frames = [frame for node in search.found.path_from_root() for frame in node.frames()]
        frames = Simplifier(run, chosen_goal, frames).simplified(lambda: time.monotonic() - started >= seconds)
    return _report(search, _record_solution(_new_run(game, level, seed, start), frames, chosen_goal), started)


def failure_message(game: Game, level: PathLike | None, seed: int, report: SearchReport) -> str:
    """Return the message for a failed search, with an ASCII map of the cells reached."""
    passed, waypoints = report.waypoints
    route = f", past {passed} of {waypoints} waypoints" if waypoints else ""
    x, y = report.nearest
    with game.load(level, seed=_seed_of(game, seed)) as world:
        drawing = render_ascii(world, [report.nearest], report.reached, game.settings.legend)
        no_target = not game.app.components.query(world, "exit") and game.goal.reached is None
    file = game.level(level, seed=_seed_of(game, seed)).file
    advice = 'Allow more seconds, or show the way with a polyline named "route" or with a Goal.'
    if no_target:
        advice = "The level has no Exit to head for. Add one, or give the game a Goal."
    return (
        f"{file}: not found in {report.seconds:.1f} s, though there may be a way.\n"
        f"The hero got to the cells marked *, and came nearest at @ (x {x:.0f}, y {y:.0f}){route}:\n{drawing}\n"
        f"{advice}"
    )


def _seed_of(game: Game, given: int) -> int:
    return given or game.settings.seed or 0


def _new_run(game: Game, level: PathLike | None, seed: int, start: Playthrough | None) -> Playthrough:
    if start is None:
        return Playthrough(game, level, seed)
    return Playthrough.from_saved_state(game, replace(start.saved_state(), first_level=start.level))


def _record_solution(run: Playthrough, inputs: list[tuple[str, ...]], goal: Goal) -> Replay:
    """Record the solution in a new run, and check that it wins without the search's snapshots and restores."""
    with run:
        run.start_checksums()
        for frame in inputs:
            run.step(frame)
        if not has_won(run, goal):
            raise StepladderError(
                "the solver reached the goal, but the same inputs don't reach it a second time, so the game is not "
                "deterministic; stepladder.testing.assert_deterministic names the system"
            )
        return Replay.of(run)


def _report(search: Search, replay: Replay | None, started: float) -> SearchReport:
    best, total_distance = search.found or search.nearest, search.start.distance
    return SearchReport(
        replay=replay,
        reached=frozenset(search.reached),
        nearest=search.nearest_at,
        share=1.0
        if replay
        else min(max(1 - search.nearest.distance / total_distance, 0.0), 1.0)
        if total_distance > 0
        else 0.0,
        waypoints=(best.stops_passed, search.stops),
        seconds=time.monotonic() - started,
        ticks=search.ticks,
    )
