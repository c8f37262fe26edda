"""The base of the scenes that need the story's Game on the stage."""

from lanternfall.game import GAME
from lanternfall.story.game import STORY
from lanternfall.story.lantern.throwing import ACTION
from stepladder import Scene


class StoryScene(Scene):
    """Switches the stage to the story while it is there, and leaves it with the title's Game."""

    def on_enter(self) -> None:
        if ACTION not in self.stage.bindings.actions:
            self.stage.switch_game(STORY)
        super().on_enter()

    def on_exit(self) -> None:
        super().on_exit()
        self.stage.switch_game(GAME)
