"""The stock menus of a game in play: pause, game over and the end."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, cast

from stepladder.scenes.input.touch_controls import UI_ACCEPT, UI_MOVE
from stepladder.scenes.options_menu import OptionsMenu
from stepladder.scenes.scene import Scene
from stepladder.scenes.stack import FADE
from stepladder.scenes.ui.menu import Menu
from stepladder.scenes.ui.widget import Widget
from stepladder.scenes.ui.widgets import Button

if TYPE_CHECKING:
    from stepladder.scenes.play import PlayScene


class PauseMenu(Menu):
    """Resume, restart, options and quit, over the frozen game. `options` is a game's own options screen."""

    title = "Paused"
    _options: Scene | None = None

    def __init__(self, play: "PlayScene", *, options: Scene | None = None) -> None:
        super().__init__()
        self.play = play
        self._options = options

    @cached_property
    def play(self) -> "PlayScene":
        """The scene that is paused, for a subclass that was given none. :meta private:"""
        scenes = self.stage.scenes
        return cast("PlayScene", scenes[scenes.index(self) - 1])

    def items(self) -> list[Widget]:
        return [
            Button("Resume", self.stage.pop),
            Button("Restart level", partial(restart_level, self.play), enabled=self.play.script is None),
            Button("Options", lambda: self.stage.push(self._options or OptionsMenu())),
            *exit_buttons(self),
        ]


class LastMenu(Menu):
    """A menu with no game to go back to. Its buttons come before those that leave."""

    touch_controls = (UI_MOVE, UI_ACCEPT)

    def items(self) -> list[Widget]:
        return [*super().items(), *exit_buttons(self)]

    def on_back(self) -> None:
        pass


class EndMenu(LastMenu):
    def __init__(self, text: str, play_again: Callable[[], object] | None) -> None:
        super().__init__("You made it!", [Button("Play again", play_again)] if play_again else [], text=text)
        self._back_leaves = play_again is not None

    def on_back(self) -> None:
        if self._back_leaves:
            exit_buttons(self)[0].on_press()


def game_over_menu(play: "PlayScene", text: str) -> Menu:
    return LastMenu("Game over", [Button("Try again", partial(restart_level, play))], text=text)


def restart_level(play: "PlayScene") -> None:
    """Close the menu that is over `play`, and restart its level."""
    play.restart()
    play.stage.pop(fade=FADE)


def exit_buttons(menu: Scene) -> list[Button]:
    """Return a "Main menu" button if the game has a title screen, and a "Quit" button."""
    stage = menu.stage
    quit_game = Button("Quit", stage.quit)
    return [quit_game] if stage.title_scene is None else [Button("Main menu", stage.back_to_title), quit_game]
