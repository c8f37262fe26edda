"""`lanternfall --autoplay-story`: the bundled run, through the story's own screens."""

import sys

from lanternfall.screens.autoplay import FAILED
from lanternfall.screens.style import FADE, format_time
from lanternfall.story.game import BUNDLED_RUN
from lanternfall.story.screens.cutscenes import Opening, StoryEnding
from lanternfall.story.screens.finish import Finish
from lanternfall.story.screens.map_screen import gem_count, room_title
from lanternfall.story.screens.play import StoryPlay
from stepladder import Replay, Score


class StoryAutoplay(Opening):
    """Play the story's bundled run from the opening to the ending, and print each room's time."""

    def __init__(self) -> None:
        super().__init__(_ReplayedStory)


class _ReplayedStory(StoryPlay):
    _room, _entered = "", 0

    def __init__(self) -> None:
        run = Replay.load(BUNDLED_RUN)
        super().__init__(seed=run.seed, script=run.inputs())

    def on_level_start(self) -> None:
        super().on_level_start()
        self._print_room()

    def step(self, actions: dict[str, float], dt: float) -> None:
        if self.script is not None:
            super().step(actions, dt)
        elif self.stage.running:
            fix = "To make another: python -m lanternfall.story.record_run"
            print(f"The story was not finished: its bundled run ended in {self._room}. {fix}", file=sys.stderr)
            self.stage.quit(status=FAILED)

    def on_finish(self) -> None:
        finish, deaths = Finish.of(self.playthrough), self.world.resource(Score).deaths
        self._print_room()
        print(f"{'Total':<24}{format_time(finish.seconds):>9}")
        print(f"Reached the ending, with {gem_count(finish.gems)} gems and {deaths} deaths.", flush=True)
        self.stage.replace(StoryEnding(finish, unattended=True), fade=2 * FADE, everything=True)

    def _print_room(self) -> None:
        run = self.playthrough
        if self._room:
            print(f"{self._room:<24}{format_time((run.ticks - self._entered) / run.clock.rate):>9}", flush=True)
        self._room, self._entered = room_title(self.world), run.ticks
