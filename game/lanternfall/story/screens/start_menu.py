"""The choice between going on with the story and starting it again."""

from functools import partial

from lanternfall.screens.painter import Painter, icon_widget
from lanternfall.screens.style import FADE, format_time
from lanternfall.screens.valley import draw_blinking_valley, draw_valley
from lanternfall.story.screens.cutscenes import Opening
from lanternfall.story.screens.finish import Finish, finish_file, story_finish
from lanternfall.story.screens.map_screen import gem_count, room_title
from lanternfall.story.screens.play import StoryPlay
from lanternfall.story.screens.story_scene import SLOT, StoryScene, story_saves
from stepladder import Button, Canvas, ContinueMenu, Menu, MenuItem, Stage, TitleMenu, tr, ui

_JUST_OPENED = 4.0  # seconds into the beacon's blinking


def choose_story(stage: Stage) -> None:
    """A new player goes straight to the opening."""
    has_played = story_saves(stage) or finish_file(stage).load().seconds
    stage.push(StartMenu(), fade=FADE / 2) if has_played else _begin(stage)


def draw_story_valley(painter: Painter, elapsed: float, finish: Finish, *, dawn: bool = False) -> None:
    """The valley as the player has left it: blinking after the story, or else in the `dawn` of the last time trial."""
    if finish.seconds:
        draw_blinking_valley(painter, elapsed, elapsed + _JUST_OPENED, moths=finish.moths)
    else:
        draw_valley(painter, elapsed, dawn)


def _begin(stage: Stage) -> None:
    stage.replace(Opening(StoryPlay), fade=FADE, everything=True)


class StoryTitle(StoryScene, TitleMenu):
    """The title of `lanternfall story`."""

    def start_game(self) -> None:
        _begin(self.stage)


class StartMenu(StoryScene, Menu):
    """Offers the saved story, and shows its time and gems under the best of any finished one."""

    transparent = False
    _elapsed = 0.0

    def on_enter(self) -> None:
        super().on_enter()
        self._saved, self._slots = self.stage.saved_games.load(SLOT), self.stage.saved_games.all()
        self.title, self._finish = tr("Story"), story_finish(self.stage, self._saved)

    def items(self) -> list[MenuItem]:
        stage, saved, back = self.stage, self._saved, Button("Back", self.stage.pop)
        scores = [self._score(tr("Finished! Your best:"), self._finish)] * bool(self._finish.seconds)
        again = Button("Start again", partial(_begin, stage))
        rows = [again]
        if saved and saved.finished:
            rows.append(Button("See the ending again", self._go_on))
        elif saved:
            scores.append(self._score(tr("So far:"), Finish.of(saved)))
            sure = Menu("", [back, again], text=tr("Start again? This story will stay under Load game."))
            go_on = Button("Continue", self._go_on, detail=room_title(saved.world))
            rows = [go_on, Button("Start again", partial(stage.push, sure))]
        if len(self._slots) > bool(saved):
            rows.append(Button("Load game", lambda: stage.push(ContinueMenu(StoryPlay))))
        return [*[ui.Panel(ui.Column(scores))] * bool(scores), *rows, back]

    def update(self, seconds: float) -> None:
        self._elapsed += seconds

    def draw(self, canvas: Canvas) -> None:
        draw_story_valley(Painter(canvas, self.stage), self._elapsed, self._finish)
        super().draw(canvas)

    def _score(self, label: str, score: Finish) -> ui.Row:
        clock, gem = (icon_widget(self.stage.game, name) for name in ("clock", "gem"))
        time = ui.Label(format_time(score.seconds, hundredths=False), width=34)
        return ui.Row(
            [ui.Label(label, color=self.stage.theme.muted, width=100), clock, time, gem, gem_count(score.gems)]
        )

    def _go_on(self) -> None:
        if self.stage.saved_games.all() != self._slots:  # another window has played on while this menu was open
            self._saved = self.stage.saved_games.load(SLOT)
        if self._saved:
            play = StoryPlay()
            play.playthrough = self._saved
            self.stage.replace(play, fade=FADE, everything=True)
