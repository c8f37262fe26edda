"""The title screen and main menu."""

import math
from dataclasses import replace

from lanternfall.race.screens import RaceLobby
from lanternfall.screens.attract_mode import AttractMode
from lanternfall.screens.level_select import LevelSelect
from lanternfall.screens.options import Options
from lanternfall.screens.painter import Painter, ease_out
from lanternfall.screens.progress import progress_file
from lanternfall.screens.style import FADE, style_of
from lanternfall.story.screens.finish import Finish, finish_file
from lanternfall.story.screens.start_menu import choose_story, draw_story_valley
from lanternfall.story.screens.story_scene import story_saves
from stepladder import Button, Canvas, Menu, MenuItem, PlayMusic, net, tr

_MENU_X, _MENU_Y, _ROW = 0.535, 0.225, 14 / 216  # fractions of the screen; a menu of over four rows grows upward


class Title(Menu):
    """The logo and the main menu, over the valley and the attract mode by turns."""

    attract: AttractMode | None = None
    elapsed = 0.0

    def on_enter(self) -> None:
        stage, pace, clear = self.stage, style_of(self.stage.game).pace, (0, 0, 0, 0)
        self._finish = finish_file(stage).load()
        self._is_dawn = stage.game.levels[-1] in progress_file(stage).load().records
        self._attract_in = pace.attract_rests if self._finish.seconds else pace.attract_after
        self._can_race = net.can_play_online(stage)
        self.theme = replace(stage.theme, panel=clear, border=clear, highlight=stage.theme.panel)
        self.position = (_MENU_X, _MENU_Y + _ROW / 2 * self._can_race)
        stage.audio.play(PlayMusic("title"))

    def on_exit(self) -> None:
        if self.attract:
            self.attract.run.close()

    def items(self) -> list[MenuItem]:
        stage = self.stage
        return [
            Button("Story", lambda: choose_story(stage)),
            Button("Time trials", lambda: stage.push(LevelSelect(), fade=FADE / 2)),
            *[Button("Race a friend", lambda: stage.push(RaceLobby()))] * self._can_race,
            Button("Options", lambda: stage.push(Options())),
            Button("Quit", stage.quit),
        ]

    def update(self, seconds: float) -> None:
        seconds, style = min(seconds, 0.1), style_of(self.stage.game)
        self.elapsed += seconds
        if self.attract is None:
            self._attract_in -= seconds
            if self._attract_in < 0:  # only now are the saved games listed, which would delay the first frame
                is_news = not self._finish.seconds and any(saved.finished for saved in story_saves(self.stage))
                self._finish = Finish(1) if is_news else self._finish  # any time lights the beacon; a load is slow
                self.attract = None if is_news else AttractMode(style.attract)
                self._attract_in = style.pace.attract_rests
        elif self.attract.is_over:
            self.attract.run.close()
            self.attract = None
        else:
            self.attract.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        painter, shown = Painter(canvas, self.stage), self.attract.opacity if self.attract else 0.0
        if self.attract:
            canvas.world(self.attract.run.world, self.attract.run.clock.alpha)
        draw_story_valley(painter.faded(1 - shown), self.elapsed, self._finish, dawn=self._is_dawn)
        if self.stage.scenes[-1] is self:
            slide_in, ink = ease_out(self.elapsed / 0.8), painter.style.colors.ink
            y = canvas.height - 44 + 20 * (1 - slide_in) + 1.4 * math.sin(self.elapsed * 1.3)
            painter.faded(slide_in - shown).picture("pictures/logo", canvas.width // 2 - 0.5, round(y))
            for step in range(8):  # a pool of shade, for the menu to be read against
                painter.faded(0.07).box(141 + 3 * step, 14 + 2 * step, 128 - 6 * step, 76 - 3 * step, ink)
                painter.faded(0.5 * shown).box(0, 0, canvas.width, 96 - step, ink)
            painter.faded(shown).picture("pictures/logo", 69, 56, scale=0.5)  # beside the menu, under the story
            if not self.stage.uses_touch:  # whose buttons say what they do
                hint = tr("{left}{right} run   {jump} jump   {lantern} throw your lantern")
                painter.prompt(hint, canvas.width - 5, 16, painter.style.colors.key, align=1)
        super().draw(canvas)
