"""assert_conforms: a game has one future, however it comes back to a tick."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from random import Random

from stepladder.analysis.determinism import with_copied_systems, world_difference
from stepladder.content.files.paths import PathLike
from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.replay import Replay
from stepladder.runtime.replay.sent_events import RecordedInput
from stepladder.runtime.undo import UNDO_ACTION
from stepladder.testing.assertions import check_is_game
from stepladder.testing.random_play import EventSource, RandomPlayer

__tracebackhide__ = True  # pytest then points at the line of the test

_TICKS_A_CHECK = 100
_FUTURE = 60  # ticks that are compared after each check
_MAX_MISPREDICTED = 8  # ticks, as in online play


def assert_conforms(
    game: Game, level: PathLike | None = None, *, ticks: int = 600, seed: int = 0, events: EventSource | None = None
) -> None:
    """Play at random, and fail unless a restore, a rollback, a save and load, and a replay each give the same future.

    The input is seeded: keys, sticks, the pointer and sent events. Those are made up from the classes in
    `Game(events=...)`, or come from `events(world)` and the goal's `menu_events`. A game that ends starts again.

    A made-up event on which the game fails at once is left out. To send events that make sense, give `events=lambda
    world: [Buy("sword")]`.
    """
    check_is_game(game)
    if ticks < 1:
        raise StepladderError(f"ticks is {ticks}; a check needs 1 or more")
    player, random = RandomPlayer(game, seed, events), Random(seed)
    with tempfile.TemporaryDirectory(prefix="conforms-") as folder:
        while ticks > 0:
            played = _RecordedRun(game, level, seed, player, ticks)
            played.check(random, Path(folder))
            ticks -= len(played.frames)


class _RecordedRun:
    """A run that was played straight through: its input, and its checksum at the start and after each tick."""

    def __init__(self, game: Game, level: PathLike | None, seed: int, player: RandomPlayer, ticks: int) -> None:
        self.frames: list[RecordedInput] = []
        self._game, self._level, self._seed = game, level, seed
        self._goes_back: set[int] = set()  # the ticks that were rewound or undone
        with self._start() as run:
            self._checksums = [run.checksum()]
            while run.ticks < ticks and not run.finished:
                self.frames.append(player.step(run))
                self._checksums.append(run.checksum())
                if run.rewinding or UNDO_ACTION in self.frames[-1]:
                    self._goes_back.add(run.ticks)

    def check(self, random: Random, folder: Path) -> None:
        last = len(self.frames)
        with self._start() as run:
            run.start_checksums()
            for tick in sorted(random.sample(range(last), -(-last // _TICKS_A_CHECK))):
                self._follow(run, tick, "playing it a second time")
                before, end = run.snapshot(), min(tick + _FUTURE, last)
                self._check_save(run, end, folder)
                self._follow(run, end, f"taking a snapshot and saving at tick {tick}")
                run.restore(before)
                self._follow(run, end, f"a restore to tick {tick}")
                run.restore(before)
                for _ in range(random.randint(1, _MAX_MISPREDICTED)):
                    run.step(dict(random.choice(self.frames)))
                run.restore(before)
                self._follow(run, end, f"a rollback to tick {tick} from other input")
                run.restore(before)
            self._follow(run, last, "playing on after a restore")
            self._check_replay(run, folder, "a replay")

    def _check_save(self, run: Playthrough, end: int, folder: Path) -> None:
        """A saved game holds no past, so its future is followed only until the player goes back in time."""
        what, file = f"a save and load at tick {run.ticks}", folder / f"{len(list(folder.iterdir()))}.json"
        try:
            run.save(file)
            loaded = Playthrough.load(with_copied_systems(self._game), file)
        except StepladderError as error:
            raise AssertionError(f"{what} fails: {error}") from None
        with loaded:
            loaded.start_checksums()
            self._follow(loaded, min([end, *(each - 1 for each in self._goes_back if each > run.ticks)]), what)
            self._check_replay(loaded, folder, f"a replay that starts from {what}")

    def _check_replay(self, run: Playthrough, folder: Path, what: str) -> None:
        Replay.of(run).save(file := folder / "run.replay")
        replay = Replay.load(file)
        with replay.start(with_copied_systems(self._game)) as played:
            self._follow(played, run.ticks, what, list(replay.inputs()))

    def _follow(self, run: Playthrough, end: int, what: str, frames: Sequence[dict[str, float]] | None = None) -> None:
        """Play on to the tick `end`, by the recorded input unless given other `frames`, and compare every tick."""
        self._compare(run, what)
        for frame in self.frames[run.ticks : end] if frames is None else frames:
            try:
                run.step(frame)
            except Exception as error:
                raise AssertionError(f"after {what}, tick {run.ticks + 1} fails with {error!r}") from error
            self._compare(run, what)

    def _compare(self, run: Playthrough, what: str) -> None:
        if run.checksum() == self._checksums[run.ticks]:
            return
        with self._start() as straight:
            for frame in self.frames[: run.ticks]:
                straight.step(frame)
            found = world_difference(straight.world, run.world)
        detail = "what is remembered of other rooms, or carried from them, differs"
        if found:
            place = f"entity {found.entity}, " * bool(found.entity) + found.field
            detail = f"{place} is {found.second!r:.200}, and not {found.first!r:.200}"
        raise AssertionError(
            f"after {what}, the game differs on tick {run.ticks} (seed {self._seed}): {detail}.\n"
            "Take random numbers from tick.random, and keep whatever outlasts a tick in a component or a resource."
        )

    def _start(self) -> Playthrough:
        return Playthrough(with_copied_systems(self._game), self._level, self._seed)
