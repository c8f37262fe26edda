"""The stock menu of saved games."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from stepladder.core.translation import tr
from stepladder.runtime.hud import level_label
from stepladder.runtime.saved_games.save_slot import SavedGame
from stepladder.scenes.play import PlayScene, new_play_scene
from stepladder.scenes.stack import FADE
from stepladder.scenes.ui.menu import Menu
from stepladder.scenes.ui.widget import Widget
from stepladder.scenes.ui.widgets import Button

if TYPE_CHECKING:
    from stepladder.scenes.stage import Stage


class ContinueMenu(Menu):
    """Lists the saved games, newest first, with levels, dates and play times. One is played in the game's play scene.

    `play_scene` makes another scene to play it in.
    """

    title = "Continue"
    _play_scene: Callable[[], PlayScene] | None = None
    _saved: list[SavedGame] | None = None

    def __init__(self, play_scene: Callable[[], PlayScene] | None = None) -> None:
        super().__init__()
        self._play_scene = play_scene

    def on_enter(self) -> None:
        self._saved = self.stage.saved_games.all()
        self.text = type(self).text if self._saved else "There is no saved game yet."

    def items(self) -> list[Widget]:
        if self._saved is None:  # a subclass has replaced on_enter
            self._saved = self.stage.saved_games.all()
        slots = [Button(each.slot, partial(self._load, each.slot), detail=_detail(each)) for each in self._saved]
        return [*slots, Button("Back", self.stage.pop)]

    def _load(self, slot: str) -> None:
        continue_game(self.stage, slot, self._play_scene)


def continue_game(stage: "Stage", slot: str, play_scene: Callable[[], PlayScene] | None = None) -> None:
    """Fade to a saved game. If it can't be loaded, the player is told why."""
    if run := stage.saved_games.load(slot):
        scene = play_scene() if play_scene else new_play_scene(stage.play_scene)
        scene.playthrough = run
        stage.replace(scene, fade=FADE, everything=True)


def progress_label(saved: SavedGame) -> str:
    """How far a saved game has got: its level's name, or how it ended."""
    return tr("Finished") if saved.finished else tr("Game over") if saved.game_over else level_label(saved.level)


def _detail(saved: SavedGame) -> str:
    minutes, seconds = divmod(int(saved.play_time), 60)
    played = f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return f"{progress_label(saved)}  {saved.saved_at:%Y-%m-%d %H:%M}  {played}"
