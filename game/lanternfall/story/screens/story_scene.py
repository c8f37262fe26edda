"""Puts the story's Game on the stage, for a scene or for a moment."""

from collections.abc import Iterator
from contextlib import contextmanager

from lanternfall.game import GAME
from lanternfall.story.game import STORY
from stepladder import Scene, Stage

SLOT = str(STORY.settings.autosave)


@contextmanager
def in_the_story(stage: Stage) -> Iterator[None]:
    """Its saves can only be read in here."""
    before = stage.game
    stage.switch_game(STORY)
    try:
        yield
    finally:
        stage.switch_game(before)


class StoryScene(Scene):
    """Switches the stage to the story while it is there, and leaves it with the title's Game."""

    def on_enter(self) -> None:
        if self.stage.game.settings.autosave != SLOT:
            self.stage.switch_game(STORY)
        super().on_enter()

    def on_exit(self) -> None:
        super().on_exit()
        self.stage.switch_game(GAME)
