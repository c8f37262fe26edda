"""The stock title screen, which a game with `autosave` gets unless it has its own."""

from functools import partial

from stepladder.core.translation import tr
from stepladder.runtime.hud import level_label
from stepladder.runtime.saved_games.save_slot import SavedGame
from stepladder.scenes.continue_menu import ContinueMenu, continue_game, progress_label
from stepladder.scenes.options_menu import OptionsMenu
from stepladder.scenes.saved_games import autosave_slot
from stepladder.scenes.ui.menu import Menu
from stepladder.scenes.ui.widget import Widget
from stepladder.scenes.ui.widgets import Button


class TitleMenu(Menu):
    """Continue, with the level's name; New game, which asks before it replaces the autosave; Options and Quit.

    With no `title`, it shows the game's. If there are other saved games, Load game lists them. A game that was won or
    lost is labelled so, and then New game comes first and doesn't ask.
    """

    _saved: list[SavedGame] | None = None

    def items(self) -> list[Widget]:
        stage = self.stage
        if self._saved is None:
            self._saved = stage.saved_games.all()
            self.title = self.title or stage.game.title
        rows: list[Widget] = [Button("New game", self.new_game)]
        if latest := self._autosave() or next(iter(self._saved), None):
            go_on = partial(continue_game, stage, latest.slot)
            rows.insert(int(_has_ended(latest)), Button("Continue", go_on, detail=progress_label(latest)))
        if len(self._saved) > 1:
            rows.append(Button("Load game", lambda: stage.push(ContinueMenu())))
        return [*rows, Button("Options", lambda: stage.push(OptionsMenu())), Button("Quit", stage.quit)]

    def on_enter(self) -> None:
        self.on_resume()

    def on_resume(self) -> None:
        self._saved = None
        self.items()

    def new_game(self) -> None:
        """Call `start_game`, after asking the player if that would replace a game in progress."""
        self._saved = self.stage.saved_games.all()  # another window may have saved since
        if (saved := self._autosave()) and not _has_ended(saved):
            text = tr("This replaces your saved game, in {level}.", level=level_label(saved.level))
            choices = [Button("Back", self.stage.pop), Button("Start a new game", self.start_game)]
            self.stage.push(Menu("New game", choices, text=text))
        else:
            self.start_game()

    def start_game(self) -> None:
        """Start a new game. Override it to start in another way than by `stage.play()`."""
        self.stage.play()

    def _autosave(self) -> SavedGame | None:
        return next((each for each in self._saved or () if each.slot == autosave_slot(self.stage.game)), None)


def _has_ended(saved: SavedGame) -> bool:
    return saved.finished or saved.game_over
