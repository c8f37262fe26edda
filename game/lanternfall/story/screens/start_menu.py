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
from stepladder import Button, Canvas, ContinueMenu, Menu, MenuItem, Stage, TitleMenu, tr


def story_items(stage: Stage) -> list[MenuItem]:
    """The title menu's row."""
    return [Button(tr("Story"), partial(_choose_story, stage))]


def _choose_story(stage: Stage) -> None:
    if any(saved.slot == SLOT for saved in stage.saved_games.all()):
        stage.push(StartMenu())
    else:
        _begin(stage)


def _begin(stage: Stage) -> None:
    stage.replace(Opening(StoryPlay), fade=style_of(stage.game).pace.fade, everything=True)


class StoryTitle(StoryScene, TitleMenu):
    """The title of `lanternfall story`."""

    def start_game(self) -> None:
        _begin(self.stage)


class StartMenu(StoryScene, Menu):
    """Offers the saved story, and says where it stands."""

    transparent = False
    _elapsed = 0.0

    def __init__(self) -> None:
        Menu.__init__(self, tr("Story"))

    def on_enter(self) -> None:
        super().on_enter()
        self._saved = self.stage.saved_games.load(SLOT)
        self._slots = self.stage.saved_games.all()

    def items(self) -> list[MenuItem]:
        stage, words, saved = self.stage, words_of(self.stage.game), self._saved
        back = Button(words.back, stage.pop)
        sure = Menu("", [back, Button(words.start_again, partial(_begin, stage))], text=words.sure)
        rows: list[MenuItem] = [Button(words.start_again, partial(stage.push, sure)), back]
        if saved:
            rows.insert(0, Button(words.resume, self._go_on, detail=room_title(saved.world)))
            self.text = f"◆ {gem_count(stage.game, saved.world)}"
        if len(self._slots) > 1:  # one was kept when another window saved
            rows.insert(-1, Button("Load game", lambda: stage.push(ContinueMenu(StoryPlay))))
        return rows

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._elapsed += seconds

    def draw(self, canvas: Canvas) -> None:
        draw_title_backdrop(Painter(canvas, self.stage.game), self._elapsed, 0.0)
        if self.stage.scenes[-1] is self:
            super().draw(canvas)

    def _go_on(self) -> None:
        if self.stage.saved_games.all() != self._slots:  # another window has played on while this menu was open
            self._saved = self.stage.saved_games.load(SLOT)
        if self._saved:
            play = StoryPlay()
            play.playthrough = self._saved
            self.stage.replace(play, fade=style_of(self.stage.game).pace.fade, everything=True)
