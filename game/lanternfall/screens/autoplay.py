"""`lanternfall --autoplay`: the bundled runs, through the game's own screens, from the title to the ending."""

import sys

from lanternfall.screens.ending import Ending, trial_totals
from lanternfall.screens.level_info import bundled_replay, read_level_info, stars_of
from lanternfall.screens.play import Play
from lanternfall.screens.progress import Result, total
from lanternfall.screens.style import FADE, format_time, style_of
from lanternfall.screens.title import Title
from stepladder import Replay, Stage

FAILED = 1


class Autoplay(Title):
    """Play the bundled runs from the title to the ending, and print the results."""

    def on_press(self, name: str) -> bool:
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.elapsed > style_of(self.stage.game).pace.autoplay_waits:
            print(f"{'Level':<24}{'Time':>9}{'Gems':>9}{'Deaths':>8}", flush=True)
            _start_next_level(self.stage, [])


class _ReplayedLevel(Play):
    """Plays one level from its replay, in a new playthrough, as it was recorded."""

    def __init__(self, run: Replay, level: str, earlier: list[Result]) -> None:
        super().__init__(level, seed=run.seed, script=run.inputs())
        self._results = earlier

    def step(self, actions: dict[str, float], dt: float) -> bool:
        if self.script is not None:
            return super().step(actions, dt)
        _fail(self.stage, self.info.key, f"its bundled run ended short of the exit, at tick {self.world.tick.number}")
        return True

    def on_level_complete(self) -> None:
        self._results = [*self._results, self.result()]
        _print_row(f"{self.info.number} {self.info.title}", self.result())
        super().on_level_complete()

    def on_resume(self) -> None:
        super().on_resume()
        if self.playthrough.completed:
            _start_next_level(self.stage, self._results)


def _start_next_level(stage: Stage, results: list[Result]) -> None:
    game = stage.game
    if len(results) == len(game.levels):
        _print_row("Total", total(results))
        print(f"Reached the ending: all {len(results)} levels finished.", flush=True)
        stars = stars_of(game, dict(zip(game.levels, results, strict=True)))
        stage.replace(Ending(trial_totals(total(results), stars), unattended=True), fade=2 * FADE, everything=True)
        return
    key = game.levels[len(results)]
    if run := bundled_replay(game, key):
        stage.replace(_ReplayedLevel(run, key, results), fade=FADE, everything=True)
    else:
        _fail(stage, key, "it has no bundled run")


def _print_row(name: str, result: Result) -> None:
    gems = f"{result.gems}/{result.gems_in_level}"
    print(f"{name:<24}{format_time(result.seconds):>9}{gems:>9}{result.deaths:>8}", flush=True)


def _fail(stage: Stage, key: str, cause: str) -> None:
    title = read_level_info(stage.game, key).title
    print(
        f"{title} was not finished: {cause}. To make one: python -m lanternfall.record_replays {key}", file=sys.stderr
    )
    stage.quit(status=FAILED)
