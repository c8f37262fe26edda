"""A finished level's time, gems and deaths, counted up one row at a time."""

from typing import NamedTuple

from lanternfall.screens.chapters import Chapter
from lanternfall.screens.pen import Pen, ease
from lanternfall.screens.progress import Result
from lanternfall.screens.sounds import play_cue
from lanternfall.screens.style import clock, fill, style_of
from stepladder import Button, Canvas, Menu, MenuItem, PlayScene

_OPENS = 1.1  # seconds before the first row, in which a jump that is still being tapped skips nothing
_WIDTH, _HEIGHT, _ROW = 236, 98, 19
_CHORD = (1.0, 1.26, 1.498)  # the rows' pitches


class _Row(NamedTuple):
    icon: str
    label: str
    value: str
    note: str


class Results(Menu):
    """`record` is the level's record before this run. An `unattended` one goes on by itself."""

    transparent = False

    def __init__(
        self,
        play: PlayScene,
        chapter: Chapter,
        result: Result,
        record: Result | None,
        par: float | None,
        *,
        unattended: bool,
    ) -> None:
        super().__init__(position=(0.5, 0.235))
        self.result = result
        self.stars = result.stars(par)
        self.is_best = record is not None and result.seconds < record.seconds
        self._play = play
        self._chapter = chapter
        self._record = record
        self._par = par
        self._unattended = unattended
        self._age = 0.0
        self._counted = 0  # rows; one more once the menu is up

    @property
    def ready(self) -> bool:
        """Whether the counting is over."""
        return self._counted > len(self.stars)

    def items(self) -> list[MenuItem]:
        words, title = style_of(self.stage.game).words, self.stage.title_scene
        items: list[MenuItem] = [Button(words.next_level, self.stage.pop), Button(words.again, self._again)]
        if title is not None:
            items.append(Button(words.main_menu, lambda: self.stage.replace(title(), fade=self._fade, everything=True)))
        return items

    def on_press(self, name: str) -> bool:
        if self.ready and not self._unattended:
            return super().on_press(name)
        if self._age > _OPENS:
            self._age = max(self._age, _OPENS + len(self.stars) * style_of(self.stage.game).pace.results_row)
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        pace = style_of(self.stage.game).pace
        self._age += min(seconds, 0.1)
        if not self.ready and self._age >= _OPENS + self._counted * pace.results_row:
            if self._counted < len(self.stars):
                play_cue(self.stage, "star" if self.stars[self._counted] else "tally", pitch=_CHORD[self._counted])
            elif self.is_best:
                play_cue(self.stage, "record")
            self._counted += 1
        if self._unattended and self._age > _OPENS + pace.autoplay_waits:
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        self._play.draw(canvas)
        arrived = ease((self._age - 0.6) / 0.4)
        pen = Pen(canvas, self.stage.game, arrived)
        style, middle = pen.style, canvas.width // 2
        left, top = middle - _WIDTH // 2, canvas.height - 34 + round(14 * (1 - arrived)) - 18 * self._unattended
        pen.wash(style.theme.dim)
        pen.plaque(left, top - _HEIGHT, _WIDTH, _HEIGHT)
        heading = fill(style.words.complete, title=self._chapter.title)
        pen.text(heading, middle, top - 8, style.colors.bright, align="center")
        pen.rule(middle, top - 26, _WIDTH // 2 - 20)
        for place, row in enumerate(self._rows()):
            since = self._age - _OPENS - place * style.pace.results_row
            y = top - 35 - place * _ROW
            pen.icon(row.icon, left + 20, y - 6)
            pen.text(row.label, left + 31, y)
            if place < self._counted:
                shout = place == 0 and self.is_best and self.ready
                pen.text(row.value, left + 116, y, style.colors.bright, align="right")
                if shout:
                    pen.text(style.words.new_best, left + 126, y + (self._age * 3 % 2 < 1), style.colors.good)
                else:
                    pen.faded(since / 0.2).text(row.note, left + 126, y, style.theme.muted)
            earned = place < self._counted and self.stars[place]
            size = 2 - ease(since / 0.25) if earned else 1
            pen.icon("star" if earned else "star_empty", left + _WIDTH - 20, y - 6, scale=size)
        if self.ready and not self._unattended:
            super().draw(canvas)

    @property
    def _fade(self) -> float:
        return style_of(self.stage.game).pace.fade

    def _rows(self) -> list[_Row]:
        words, result = style_of(self.stage.game).words, self.result
        if self._par is not None and (self._record is None or not self.stars[0]):
            aim = fill(words.par, time=clock(self._par, hundredths=False))
        else:
            aim = "" if self._record is None else fill(words.best, time=clock(self._record.seconds))
        secrets = fill(words.secrets, found=result.secrets, all=result.secrets_in_level)
        return [
            _Row("clock", words.time, clock(result.seconds), aim),
            _Row("gem", words.gems, f"{result.gems}/{result.gems_in_level}", secrets * bool(result.secrets_in_level)),
            _Row("skull", words.deaths, str(result.deaths), words.rewound * result.rewound),
        ]

    def _again(self) -> None:
        self.stage.replace(type(self._play)(self._chapter.key), fade=self._fade, everything=True)
