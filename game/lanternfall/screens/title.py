"""The title screen and main menu."""

import math
from dataclasses import replace

from lanternfall.screens.attract_mode import AttractMode
from lanternfall.screens.level_info import bundled_replay
from lanternfall.screens.modes import MODES
from lanternfall.screens.options import Options
from lanternfall.screens.painter import Painter, ease_out
from lanternfall.screens.progress import progress_file
from lanternfall.screens.style import style_of
from lanternfall.screens.title_backdrop import draw_logo, draw_title_backdrop
from stepladder import Button, Canvas, Menu, MenuItem, PlayMusic, tr

_MENU_X, _MENU_Y, _ROW = 0.535, 0.24, 14 / 216  # fractions of the screen; a menu of over four rows grows upward


class Title(Menu):
    """The valley, the logo and the main menu. Left alone, it shows the bundled runs in turn."""

    def __init__(self) -> None:
        super().__init__()
        self._mode_items: list[MenuItem] = []
        self._elapsed = 0.0
        self._idle = 0.0
        self._runs_shown = 0

    def on_enter(self) -> None:
        self._progress = progress_file(self.stage).load()
        clear = (0, 0, 0, 0)
        self.theme = replace(self.stage.theme, panel=clear, border=clear, highlight=self.stage.theme.panel)
        self.stage.audio.play(PlayMusic(style_of(self.stage.game).sound.title_screen))
        self._read_modes()

    def on_resume(self) -> None:
        super().on_resume()
        self._read_modes()

    def items(self) -> list[MenuItem]:
        stage, style = self.stage, style_of(self.stage.game)
        return [
            *self._mode_items,
            Button(style.words.options, lambda: stage.push(Options())),
            Button(style.words.quit, stage.quit),
        ]

    def on_press(self, name: str) -> bool:
        self._idle = 0.0
        return super().on_press(name)

    def on_mouse_move(self, x: float, y: float) -> None:
        self._idle = 0.0
        super().on_mouse_move(x, y)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        game, pace = self.stage.game, style_of(self.stage.game).pace
        self._elapsed += min(seconds, 0.1)
        self._idle += min(seconds, 0.1)
        if self._idle > pace.attract_after:
            self._idle = 0.0
            runs = [run for key in game.levels[: pace.attract_levels] if (run := bundled_replay(game, key))]
            if runs:
                self.stage.push(AttractMode(runs[self._runs_shown % len(runs)]), fade=pace.fade)
                self._runs_shown += 1

    def draw(self, canvas: Canvas) -> None:
        painter = Painter(canvas, self.stage.game)
        draw_title_backdrop(painter, self._elapsed, float(self.stage.game.levels[-1] in self._progress.records))
        if self.stage.scenes[-1] is self:
            slide_in = ease_out(self._elapsed / 1.2)
            draw_logo(
                painter.faded(slide_in), canvas.height - 44 + 20 * (1 - slide_in) + 1.4 * math.sin(self._elapsed * 1.3)
            )
            for step in range(8):  # a pool of shade, for the menu to be read against
                painter.faded(0.07).box(
                    141 + 3 * step, 14 + 2 * step, 128 - 6 * step, 76 - 3 * step, painter.style.colors.ink
                )
            keys = tr(
                painter.style.words.keys,
                **{name: self.stage.label(name) for name in ("left", "right", "jump", "pause")},
            )
            if not self.stage.uses_touch:  # whose buttons say what they do
                painter.text(keys, canvas.width - 6, 15, painter.style.theme.muted, align="right")
        super().draw(canvas)

    def _read_modes(self) -> None:
        self._mode_items = [item for mode in MODES for item in mode(self.stage)]
        self.position = (_MENU_X, _MENU_Y + _ROW / 2 * max(len(self._mode_items) - 2, 0))
