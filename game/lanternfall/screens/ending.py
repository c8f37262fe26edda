"""The ending scene: the beacon is relit, and then the totals are shown."""

import math
from collections.abc import Sequence

from lanternfall.screens.painter import Painter, ease_out
from lanternfall.screens.progress import Result
from lanternfall.screens.sounds import play_cue
from lanternfall.screens.style import format_time, style_of
from lanternfall.screens.title_backdrop import draw_title_backdrop
from stepladder import Canvas, PlayMusic, Scene, tr

_FLIGHT, _SUNRISE = 2.8, 2.0  # seconds
_SHOULDER, _BEACON = (90, 58), (322, 137)  # in the pictures of the valley
_LIGHT = "sprites/lost_light"
_MIN_LINE_SECONDS = 0.8  # seconds that a line is up before a press moves on


class Ending(Scene):
    """Tells the story's last lines as the sun comes up, then shows the whole game's `total` and `stars`."""

    touch_controls = ()

    def __init__(self, total: Result, stars: Sequence[bool] = ()) -> None:
        self.total = total
        self.stars = stars
        self._elapsed = 0.0
        self._line = 0
        self._line_elapsed = 0.0
        self._flight_time = 0.0  # seconds since the light left her

    @property
    def story_finished(self) -> bool:
        """Whether the story is over and the totals are up."""
        return self._line >= len(style_of(self.stage.game).words.story)

    def on_enter(self) -> None:
        self.stage.audio.play(PlayMusic(style_of(self.stage.game).sound.ending, fade=2.0))

    def on_press(self, name: str) -> bool:
        title = self.stage.title_scene
        if self._line_elapsed < _MIN_LINE_SECONDS:
            pass
        elif not self.story_finished:
            self._next_line()
        elif title is None:
            self.stage.quit()
        else:
            self.stage.replace(title(), fade=2 * style_of(self.stage.game).pace.fade, everything=True)
        return True

    def update(self, seconds: float) -> None:
        seconds = min(seconds, 0.1)
        self._elapsed += seconds
        self._line_elapsed += seconds
        if self._line or self.story_finished:
            if self._flight_time < _FLIGHT <= self._flight_time + seconds:
                play_cue(self.stage, "beacon")
            self._flight_time += seconds
        if not self.story_finished and self._line_elapsed > style_of(self.stage.game).pace.story_line:
            self._next_line()

    def draw(self, canvas: Canvas) -> None:
        painter = Painter(canvas, self.stage.game)
        style, middle, top = painter.style, canvas.width // 2, canvas.height
        lit = self._flight_time - _FLIGHT
        draw_title_backdrop(painter, self._elapsed, ease_out(lit / _SUNRISE))
        if lit < 0:
            self._draw_light(painter)
        else:
            painter.faded(0.45 * (1 - ease_out(lit / 0.5))).fill_screen(style.theme.accent)
        if not self.story_finished:
            shown = min(self._line_elapsed, style.pace.story_line - self._line_elapsed) / 0.4
            painter.faded(shown).text(tr(style.words.story[self._line]), 254, 30, align="center")
            return
        painter = painter.faded(ease_out(self._line_elapsed / 0.8))
        painter.text(tr(style.words.the_end), middle - 16, top - 14, style.colors.bright, align="center", scale=2)
        painter.text(tr(style.words.credit), middle - 16, top - 40, style.colors.key, align="center")
        self._draw_totals(painter)
        if self._line_elapsed % 1.4 > 0.5 and self._line_elapsed > 2:
            hint = style.words.tap if self.stage.uses_touch else style.words.attract
            painter.text(tr(hint), 248, 15, style.theme.muted, align="center")

    def _draw_totals(self, painter: Painter) -> None:
        total = self.total
        totals = {
            "clock": format_time(total.seconds),
            "gem": f"{total.gems}/{total.gems_in_level}",
            "skull": str(total.deaths),
        } | ({"star": f"{sum(self.stars)}/{len(self.stars)}"} if self.stars else {})
        widths = [round(painter.canvas.measure(value)[0]) + 26 for value in totals.values()]
        x = 248 - sum(widths) // 2
        painter.panel(x - 4, 17, sum(widths) + 8, 22)
        for (icon, value), width in zip(totals.items(), widths, strict=True):
            painter.icon(icon, x + 11, 28)
            painter.text(value, x + 21, 34)
            x += width

    def _draw_light(self, painter: Painter) -> None:
        for behind in range(12, 0, -1):
            x, y = self._light_position(behind * 0.05)
            spark = painter.faded((1 - behind / 13) * min(self._flight_time, 1))
            spark.box(x, y + 3 * math.sin(behind * 2.1), 1, 1, painter.style.colors.bright)
        frame = int(self._elapsed * 9) % len(self.stage.game.assets.sheet(_LIGHT).frames)
        x, y = self._light_position(0)
        painter.picture(_LIGHT, round(x), round(y), frame=frame)

    def _light_position(self, ago: float) -> tuple[float, float]:
        """Where the light was so many seconds ago: it dips over the village, then climbs to the lamp."""
        fraction = (1 - math.cos(math.pi * max(self._flight_time - ago, 0) / _FLIGHT)) / 2
        x, y = (start + (end - start) * fraction for start, end in zip(_SHOULDER, _BEACON, strict=True))
        return x, y + 22 * math.sin(2 * math.pi * fraction) + 2 * (1 - fraction) * math.sin(2.5 * (self._elapsed - ago))

    def _next_line(self) -> None:
        self._line, self._line_elapsed = self._line + 1, 0.0
