"""Puts the story's Game on the stage, for a scene or for a moment."""

from lanternfall.game import GAME
from lanternfall.story.game import STORY
from stepladder import SavedGame, Scene, Stage

SLOT = str(STORY.settings.autosave)


def story_saves(stage: Stage) -> list[SavedGame]:
    """What is in the story's slots, whichever Game is on the stage."""
    before = stage.game
    stage.switch_game(STORY)
    try:
        return stage.saved_games.all()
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
