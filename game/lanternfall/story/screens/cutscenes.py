"""The opening, in which the flame leaves the beacon, and the ending, in which it learns to blink."""

import math
from collections.abc import Callable

from lanternfall.screens.painter import Painter, ease_out
from lanternfall.screens.sounds import play_cue
from lanternfall.screens.style import format_time, style_of
from lanternfall.screens.title_backdrop import draw_title_backdrop
from lanternfall.story.screens.story_scene import StoryScene
from lanternfall.story.screens.words import words_of
from stepladder import Canvas, PlayMusic, Scene

Point = tuple[float, float]

_MINE, _SHOULDER, _BEACON = (44, 48), (90, 58), (322, 137)  # in the pictures of the valley
_FLAME = "sprites/lost_light"
_LINE_SECONDS, _FLIGHT_SECONDS = 3.6, 3.0
_BLINK_EVERY, _BLINK_LASTS = 4.4, 2.4  # seconds
_SMALL_LIGHTS = 70


class Opening(StoryScene):
    """Three lines over the valley, and then the scene that `then` makes. Any press skips it."""

    touch_controls = ()

    def __init__(self, then: Callable[[], Scene]) -> None:
        self._then = then
        self._elapsed = 0.0

    def on_press(self, name: str) -> bool:
        self._go_on()
        return True

    def update(self, seconds: float) -> None:
        before, self._elapsed = self._elapsed, self._elapsed + min(seconds, 0.1)
        if before < _LINE_SECONDS <= self._elapsed:
            play_cue(self.stage, "beacon")
        if self._elapsed > _LINE_SECONDS * len(words_of(self.stage.game).opening):
            self._go_on()

    def draw(self, canvas: Canvas) -> None:
        painter, words = Painter(canvas, self.stage.game), words_of(self.stage.game)
        flown = self._elapsed - _LINE_SECONDS
        draw_title_backdrop(painter, self._elapsed, 1 - ease_out(flown / 1.5))
        if flown > 0:
            _draw_flight(painter.faded((_FLIGHT_SECONDS + 0.6 - flown) / 0.6), _BEACON, _MINE, flown)
        _draw_line(painter, words.opening, self._elapsed)
        skip = words.tap_skips if self.stage.uses_touch else words.skip
        painter.text(skip, 6, canvas.height - 4, painter.style.theme.muted)

    def _go_on(self) -> None:
        self.stage.replace(self._then(), fade=style_of(self.stage.game).pace.fade, everything=True)


class StoryEnding(StoryScene):
    """The flame goes home and sees the stars. Then come the totals, which a press leaves."""

    touch_controls = ()

    def __init__(self, seconds: float, gems: str) -> None:
        self._totals = (("clock", format_time(seconds, hundredths=False)), ("gem", gems))
        self._elapsed = 0.0

    @property
    def totals_shown_for(self) -> float:
        """Seconds since the last line; negative until then."""
        return self._elapsed - _LINE_SECONDS * len(words_of(self.stage.game).ending)

    def on_enter(self) -> None:
        super().on_enter()
        self.stage.audio.play(PlayMusic(style_of(self.stage.game).sound.ending, fade=2.0))

    def on_press(self, name: str) -> bool:
        title = self.stage.title_scene
        if self.totals_shown_for > 1 and title:
            self.stage.replace(title(), fade=2 * style_of(self.stage.game).pace.fade, everything=True)
        elif self.totals_shown_for > 1:
            self.stage.quit()
        return True

    def update(self, seconds: float) -> None:
        before, self._elapsed = self._elapsed, self._elapsed + min(seconds, 0.1)
        if before < 2 + _FLIGHT_SECONDS <= self._elapsed:
            play_cue(self.stage, "beacon")

    def draw(self, canvas: Canvas) -> None:
        painter, words = Painter(canvas, self.stage.game), words_of(self.stage.game)
        home_for = self._elapsed - 2 - _FLIGHT_SECONDS
        blinked = (home_for % _BLINK_EVERY - (_BLINK_EVERY - _BLINK_LASTS)) / 0.3
        shut = max(0.0, min(blinked, (_BLINK_EVERY - home_for % _BLINK_EVERY) / 0.3, 1.0)) if home_for > 0 else 0.0
        draw_title_backdrop(painter, self._elapsed, ease_out(home_for / 0.5) * (1 - shut))
        if home_for < 0:
            _draw_flight(painter, _SHOULDER, _BEACON, self._elapsed - 2)
        else:
            _draw_stars(painter.faded(shut), self._elapsed)
            painter.faded(0.6 * shut).picture(_FLAME, *_BEACON)
        _draw_line(painter, words.ending, self._elapsed)
        painter = painter.faded(self.totals_shown_for / 0.8)
        painter.text(words.the_end, 176, canvas.height - 18, painter.style.colors.bright, align="center", scale=2)
        painter.panel(176, 17, 140, 22)
        for x, (icon, value) in zip((191, 256), self._totals, strict=True):
            painter.icon(icon, x, 28)
            painter.text(value, x + 10, 34)
        if self.totals_shown_for > 2 and self.totals_shown_for % 1.4 > 0.5:
            hint = words.tap if self.stage.uses_touch else words.any_key
            painter.text(hint, 246, 15, painter.style.theme.muted, align="center")


def _draw_line(painter: Painter, lines: tuple[str, ...], elapsed: float) -> None:
    index, age = divmod(elapsed, _LINE_SECONDS)
    if index < len(lines):
        shown = painter.faded(min(age, _LINE_SECONDS - age) / 0.4)
        top = painter.canvas.height - 24
        shown.text(lines[int(index)], 160, top, align="center", width=212)


def _draw_flight(painter: Painter, start: Point, end: Point, flown: float) -> None:
    def place(ago: float) -> Point:
        share = (1 - math.cos(math.pi * min(max(flown - ago, 0) / _FLIGHT_SECONDS, 1))) / 2
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        return round(x), round(y + 22 * math.sin(2 * math.pi * share) + math.sin(4 * flown))

    for behind in range(12, 0, -1):
        painter.faded(1 - behind / 13).box(*place(behind * 0.05), 1, 1, painter.style.colors.bright)
    painter.picture(_FLAME, *place(0), frame=int(flown * 9) % len(painter.game.assets.sheet(_FLAME).frames))


def _draw_stars(painter: Painter, elapsed: float) -> None:
    for index in range(_SMALL_LIGHTS):
        x, y = 70 + round(index * 0.618 % 1 * 310), 150 + round(index * index * 0.377 % 1 * 64)
        star = painter.faded(0.7 + 0.3 * math.sin(elapsed * 3 + index))
        arm = index % 7 == 0
        star.box(x - arm, y, 1 + 2 * arm, 1, painter.style.theme.text)
        star.box(x, y - arm, 1, 1 + 2 * arm, painter.style.theme.text)
