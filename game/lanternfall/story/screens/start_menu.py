"""The story's row in the title menu, and the choice between going on and starting again."""

from functools import partial

from lanternfall.screens.painter import Painter
from lanternfall.screens.style import style_of
from lanternfall.screens.title_backdrop import draw_title_backdrop
from lanternfall.story.screens.cutscenes import Opening
from lanternfall.story.screens.map_screen import gem_count, room_title
from lanternfall.story.screens.play import SLOT, StoryPlay
from lanternfall.story.screens.story_scene import StoryScene
from lanternfall.story.screens.words import words_of
from stepladder import Button, Canvas, Menu, MenuItem, Playthrough, Stage, tr


def story_items(stage: Stage) -> list[MenuItem]:
    """The title menu's row."""
    return [Button(tr("Story"), partial(_choose_story, stage))]


def _choose_story(stage: Stage) -> None:
    if any(saved.slot == SLOT for saved in stage.saved_games.all()):
        stage.push(StartMenu())
    else:
        _begin(stage)


def _play(saved: Playthrough | None = None) -> StoryPlay:
    scene = StoryPlay()
    scene.saved, scene.keeps_save = saved, True
    return scene


def _begin(stage: Stage) -> None:
    stage.replace(Opening(_play), fade=style_of(stage.game).pace.fade, everything=True)


class StartMenu(StoryScene, Menu):
    """Offers the saved story, and says where it stands."""

    transparent = False
    _elapsed = 0.0

    def __init__(self) -> None:
        Menu.__init__(self, tr("Story"))

    def on_enter(self) -> None:
        super().on_enter()
        self._saved = self.stage.saved_games.load(SLOT)

    def items(self) -> list[MenuItem]:
        stage, words, saved = self.stage, words_of(self.stage.game), self._saved
        back = Button(words.back, stage.pop)
        sure = Menu("", [back, Button(words.start_again, partial(_begin, stage))], text=words.sure)
        rows: list[MenuItem] = [Button(words.start_again, partial(stage.push, sure)), back]
        if saved:
            go_on = partial(stage.replace, _play(saved), fade=style_of(stage.game).pace.fade, everything=True)
            rows.insert(0, Button(words.resume, go_on, detail=room_title(saved.world)))
            self.text = f"◆ {gem_count(stage.game, saved.world)}"
        return rows

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._elapsed += seconds

    def draw(self, canvas: Canvas) -> None:
        draw_title_backdrop(Painter(canvas, self.stage.game), self._elapsed, 0.0)
        if self.stage.scenes[-1] is self:
            super().draw(canvas)
