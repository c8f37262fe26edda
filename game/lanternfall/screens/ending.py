"""The beacon is lit again."""

from lanternfall.screens.pen import Pen, ease
from lanternfall.screens.progress import Result
from lanternfall.screens.sounds import play_cue
from lanternfall.screens.style import clock, style_of
from lanternfall.screens.valley import draw_valley
from stepladder import Canvas, PlayMusic, Scene

_SUNRISE = 2.5  # seconds
_SURE = 0.8  # seconds that a line is up before a press moves on


class Ending(Scene):
    """Tells the story's last lines as the sun comes up, then shows the whole game's `total`."""

    def __init__(self, total: Result) -> None:
        self.total = total
        self._age = 0.0
        self._line = 0
        self._line_age = 0.0
        self._lit = 0.0  # seconds since the beacon was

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
            if not self._lit:
                play_cue(self.stage, "beacon")
            self._lit += seconds
        if not self.told and self._line_age > style_of(self.stage.game).pace.story_line:
            self._next_line()

    def draw(self, canvas: Canvas) -> None:
        pen = Pen(canvas, self.stage.game)
        style, middle, top = pen.style, canvas.width // 2, canvas.height
        draw_valley(pen, self._age, min(1.0, self._lit / _SUNRISE))
        if not self.told:
            shown = min(self._line_age, style.pace.story_line - self._line_age) / 0.4
            pen.faded(shown).text(style.words.story[self._line], middle, top - 20, align="center")
            return
        pen = pen.faded(ease(self._line_age / 0.8))
        pen.text(style.words.the_end, middle - 16, top - 14, style.colors.bright, align="center", scale=2)
        pen.text(style.words.credit, middle - 16, top - 40, style.colors.key, align="center")
        total = self.total
        pen.plaque(146, 20, 196, 22)
        for x, icon, value in (
            (160, "clock", clock(total.seconds)),
            (230, "gem", f"{total.gems}/{total.gems_in_level}"),
            (304, "skull", str(total.deaths)),
        ):
            pen.icon(icon, x, 31)
            pen.text(value, x + 10, 37)
        if self._line_age % 1.4 > 0.5 and self._line_age > 2:
            pen.text(style.words.attract, 244, 17, style.theme.muted, align="center")

    def _next_line(self) -> None:
        self._line, self._line_age = self._line + 1, 0.0
