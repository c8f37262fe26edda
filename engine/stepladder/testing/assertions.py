"""Assertions that a game is deterministic, that a level is solvable and sound, and that a replay still verifies."""

import tempfile
import warnings
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from pathlib import Path

from stepladder.analysis.determinism import Divergence, Start, Step, first_divergence, random_inputs
from stepladder.analysis.playtest.playtest import playtest
from stepladder.analysis.playtest.report import PlaytestReport
from stepladder.analysis.playtest.summary import describe_press, summary
from stepladder.analysis.solver.solve import DEFAULT_SECONDS, failure_message, solve
from stepladder.content.files.paths import PathLike
from stepladder.core.errors import StepladderError
from stepladder.core.input import InputFrame
from stepladder.core.world import World
from stepladder.runtime.game import Game
from stepladder.runtime.goal import Goal
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.replay import Replay
from stepladder.runtime.replay.verifier import ReplayMismatch

__tracebackhide__ = True  # pytest then points at the line of the test

_RANDOM_TICKS = 600


def assert_replay_verifies(game: Game, replay: Replay | PathLike, *, completes: bool = False) -> None:
    """Fail unless a replay, or its file, plays as it was recorded and, with `completes`, ends by winning a level."""
    check_is_game(game)
    loaded = replay if isinstance(replay, Replay) else Replay.load(replay)
    try:
        loaded.verify(game)
    except ReplayMismatch as mismatch:
        raise AssertionError(str(mismatch)) from None
    if completes and not loaded.completed:
        raise AssertionError(f"{loaded.name} verifies, but it stops at tick {loaded.ticks} with the level not won")


def assert_solvable(
    game: Game,
    level: PathLike | None = None,
    *,
    seconds: float = DEFAULT_SECONDS,
    seed: int = 0,
    goal: Goal | Callable[[World], bool] | None = None,
) -> Replay:
    """Fail unless the solver finishes a level within `seconds` of real time. Returns the solution."""
    check_is_game(game)
    report = solve(game, level, seconds=seconds, seed=seed, goal=goal)
    if report.replay is None:
        raise AssertionError(failure_message(game, level, seed, report))
    return report.replay


def assert_playtest_passes(
    game: Game,
    level: PathLike | None = None,
    *,
    seconds: float = DEFAULT_SECONDS,
    seed: int = 0,
    workers: int | None = None,
    solutions: Iterable[Replay] = (),
    min_window: int = 0,
    must_finish: bool = False,
) -> PlaytestReport:
    """Fail if `playtest` has findings or misses an exit, in a level or, with None, the whole game. Returns its report.

    It also fails if a press of the solution works on fewer than `min_window` ticks. Running out of time with every exit
    reached is a warning or, with `must_finish`, a failure. A failure's message names the folder of its replays.
    """
    report = playtest(game, level, seconds=seconds, seed=seed, workers=workers, solutions=solutions)
    if not report.passed or (must_finish and not report.finished):
        paths, folder = {}, None
        for number, finding in enumerate(report.findings, 1):
            if finding.replay:
                folder = folder or Path(tempfile.mkdtemp(prefix="playtest-"))
                paths[number] = folder / f"{number}-{finding.kind}.replay"
                finding.replay.save(paths[number])
        raise AssertionError(summary(game, report, paths))
    if tight := [describe_press(game, press) for press in report.presses if press.ticks < min_window]:
        raise AssertionError("\n".join((f"These presses have a window of fewer than {min_window} ticks:", *tight)))
    if not report.finished:
        warnings.warn(summary(game, report, {}), stacklevel=2)
    return report


def assert_deterministic(
    game: Game,
    level: PathLike | None = None,
    *,
    inputs: Replay | Iterable[InputFrame] | None = None,
    ticks: int | None = None,
    seed: int | None = None,
) -> None:
    """Fail if `find_divergence` finds a difference, naming its tick, system, entity and field.

    It plays 600 ticks of random input unless it is given `ticks`, or `inputs` such as a Replay. A set has one order
    throughout a process, so a game whose code or state has one is also played in five new interpreters.
    """
    if divergence := find_divergence(game, level, inputs=inputs, ticks=ticks, seed=seed):
        raise AssertionError(str(divergence))


def find_divergence(
    game: Game,
    level: PathLike | None = None,
    *,
    inputs: Replay | Iterable[InputFrame] | None = None,
    ticks: int | None = None,
    seed: int | None = None,
) -> Divergence | None:
    """Play a level, rolling back and running every tick twice, and return the first difference, if any.

    `inputs` are the actions of each tick, or a Replay, which also gives the level and the seed. Without them the input
    is random. `ticks` limits the run: by default it is all the inputs, or 600 random ticks.
    """
    check_is_game(game)
    if ticks is not None and ticks < 1:
        raise StepladderError(f"ticks is {ticks}; a check needs 1 or more")
    steps: Iterable[Step]
    start: Start
    if isinstance(inputs, Replay):
        game, steps = inputs.with_recorded_settings(game), inputs.steps()
        level, seed = inputs.level if level is None else level, inputs.seed if seed is None else seed
        is_loaded = inputs.recording.saved_game is not None or bool(inputs.recording.edits)
        start = inputs.start if is_loaded else partial(Playthrough, level=level, seed=seed)
    else:
        start = partial(Playthrough, level=level, seed=seed or 0)
        frames = islice(random_inputs(game, seed or 0), ticks or _RANDOM_TICKS) if inputs is None else inputs
        steps = ((frame, None) for frame in frames)
    return first_divergence(game, start, islice(steps, ticks))


def check_is_game(game: object) -> None:
    if not isinstance(game, Game):
        raise StepladderError(f"the first argument is the Game, not {game!r}")
