"""The beacon is lit again."""

import math

from lanternfall.screens.pen import Pen, ease
from lanternfall.screens.progress import Result
from lanternfall.screens.sounds import play_cue
from lanternfall.screens.style import clock, style_of
from lanternfall.screens.valley import draw_valley
from stepladder import Canvas, PlayMusic, Scene

_FLIGHT, _SUNRISE = 2.8, 2.0  # seconds
_SHOULDER, _BEACON = (90, 58), (322, 137)  # in the pictures of the valley
_LIGHT = "sprites/lost_light"
_SURE = 0.8  # seconds that a line is up before a press moves on


class Ending(Scene):
    """Tells the story's last lines as the sun comes up, then shows the whole game's `total`."""

    def __init__(self, total: Result) -> None:
        self.total = total
        self._age = 0.0
        self._line = 0
        self._line_age = 0.0
        self._away = 0.0  # seconds since the light left her

    @property
    def told(self) -> bool:
        """Whether the story is over and the totals are up."""
        return self._line >= len(style_of(self.stage.game).words.story)

    def on_enter(self) -> None:
        self.stage.audio.play(PlayMusic(style_of(self.stage.game).sound.ending, fade=2.0))

    def on_press(self, name: str) -> bool:
        title = self.stage.title_scene
        if self._line_age < _SURE:
            pass
        elif not self.told:
            self._next_line()
        elif title is None:
            self.stage.quit()
        else:
            self.stage.replace(title(), fade=2 * style_of(self.stage.game).pace.fade, everything=True)
        return True

    def update(self, seconds: float) -> None:
        seconds = min(seconds, 0.1)
        self._age += seconds
        self._line_age += seconds
        if self._line or self.told:
            if self._away < _FLIGHT <= self._away + seconds:
                play_cue(self.stage, "beacon")
            self._away += seconds
        if not self.told and self._line_age > style_of(self.stage.game).pace.story_line:
            self._next_line()

    def draw(self, canvas: Canvas) -> None:
        pen = Pen(canvas, self.stage.game)
        style, middle, top = pen.style, canvas.width // 2, canvas.height
        lit = self._away - _FLIGHT
        draw_valley(pen, self._age, ease(lit / _SUNRISE))
        if lit < 0:
            self._draw_light(pen)
        else:
            pen.faded(0.45 * (1 - ease(lit / 0.5))).wash(style.theme.accent)
        if not self.told:
            shown = min(self._line_age, style.pace.story_line - self._line_age) / 0.4
            pen.faded(shown).text(style.words.story[self._line], 254, 30, align="center")
            return
        pen = pen.faded(ease(self._line_age / 0.8))
        pen.text(style.words.the_end, middle - 16, top - 14, style.colors.bright, align="center", scale=2)
        pen.text(style.words.credit, middle - 16, top - 40, style.colors.key, align="center")
        total = self.total
        pen.plaque(150, 17, 196, 22)
        for x, icon, value in (
            (165, "clock", clock(total.seconds)),
            (237, "gem", f"{total.gems}/{total.gems_in_level}"),
            (310, "skull", str(total.deaths)),
        ):
            pen.icon(icon, x, 28)
            pen.text(value, x + 10, 34)
        if self._line_age % 1.4 > 0.5 and self._line_age > 2:
            pen.text(style.words.attract, 248, 15, style.theme.muted, align="center")

    def _draw_light(self, pen: Pen) -> None:
        for behind in range(12, 0, -1):
            x, y = self._flight(behind * 0.05)
            spark = pen.faded((1 - behind / 13) * min(self._away, 1))
            spark.box(x, y + 3 * math.sin(behind * 2.1), 1, 1, pen.style.colors.bright)
        frame = int(self._age * 9) % len(self.stage.game.assets.sheet(_LIGHT).frames)
        x, y = self._flight(0)
        pen.picture(_LIGHT, round(x), round(y), frame=frame)

    def _flight(self, ago: float) -> tuple[float, float]:
        """Where the light was so many seconds ago: it dips over the village, then climbs to the lamp."""
        share = (1 - math.cos(math.pi * max(self._away - ago, 0) / _FLIGHT)) / 2
        x, y = (start + (end - start) * share for start, end in zip(_SHOULDER, _BEACON, strict=True))
        return x, y + 22 * math.sin(2 * math.pi * share) + 2 * (1 - share) * math.sin(2.5 * (self._age - ago))

    def _next_line(self) -> None:
        self._line, self._line_age = self._line + 1, 0.0
