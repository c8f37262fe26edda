"""A finished level's time, gems and deaths, counted up one row at a time."""

from typing import NamedTuple

from lanternfall.screens.level_info import LevelInfo
from lanternfall.screens.painter import Painter, ease_out
from lanternfall.screens.progress import Result
from lanternfall.screens.sounds import play_cue
from lanternfall.screens.style import format_time, style_of
from stepladder import Button, Canvas, Menu, MenuItem, PlayScene, tr

_FIRST_ROW_DELAY = 1.1  # seconds before the first row, in which a jump that is still being tapped skips nothing
_WIDTH, _HEIGHT, _ROW = 260, 98, 19
_ROW_PITCHES = (1.0, 1.26, 1.498)  # the rows' pitches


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
        info: LevelInfo,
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
        self._info = info
        self._record = record
        self._par = par
        self._unattended = unattended
        self._elapsed = 0.0
        self._rows_shown = 0  # rows; one more once the menu is up

    @property
    def ready(self) -> bool:
        """Whether the counting is over."""
        return self._rows_shown > len(self.stars)

    def items(self) -> list[MenuItem]:
        words, title = style_of(self.stage.game).words, self.stage.title_scene
        items: list[MenuItem] = [Button(words.next_level, self.stage.pop), Button(words.again, self._again)]
        if title is not None:
            items.append(Button(words.main_menu, lambda: self.stage.replace(title(), fade=self._fade, everything=True)))
        return items

    def on_press(self, name: str) -> bool:
        if self.ready and not self._unattended:
            return super().on_press(name)
        if self._elapsed > _FIRST_ROW_DELAY:
            self._elapsed = max(
                self._elapsed, _FIRST_ROW_DELAY + len(self.stars) * style_of(self.stage.game).pace.results_row
            )
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        pace = style_of(self.stage.game).pace
        self._elapsed += min(seconds, 0.1)
        if not self.ready and self._elapsed >= _FIRST_ROW_DELAY + self._rows_shown * pace.results_row:
            if self._rows_shown < len(self.stars):
                play_cue(
                    self.stage,
                    "star" if self.stars[self._rows_shown] else "tally",
                    pitch=_ROW_PITCHES[self._rows_shown],
                )
            elif self.is_best:
                play_cue(self.stage, "record")
            self._rows_shown += 1
        if self._unattended and self._elapsed > _FIRST_ROW_DELAY + pace.autoplay_waits:
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        self._play.draw(canvas)
        slide_in = ease_out((self._elapsed - 0.6) / 0.4)
        painter = Painter(canvas, self.stage.game, slide_in)
        style, middle = painter.style, canvas.width // 2
        left, top = middle - _WIDTH // 2, canvas.height - 34 + round(14 * (1 - slide_in)) - 18 * self._unattended
        painter.fill_screen(style.theme.dim)
        painter.panel(left, top - _HEIGHT, _WIDTH, _HEIGHT)
        heading = tr(style.words.complete, title=tr(self._info.title))
        painter.text(heading, middle, top - 8, style.colors.bright, align="center")
        painter.divider(middle, top - 26, _WIDTH // 2 - 20)
        for index, row in enumerate(self._rows()):
            since = self._elapsed - _FIRST_ROW_DELAY - index * style.pace.results_row
            y = top - 35 - index * _ROW
            painter.icon(row.icon, left + 20, y - 6)
            painter.text(tr(row.label), left + 31, y)
            if index < self._rows_shown:
                new_best = index == 0 and self.is_best and self.ready
                painter.text(row.value, left + 122, y, style.colors.bright, align="right")
                if new_best:
                    painter.text(
                        tr(style.words.new_best), left + 132, y + (self._elapsed * 3 % 2 < 1), style.colors.good
                    )
                else:
                    painter.faded(since / 0.2).text(row.note, left + 132, y, style.theme.muted)
            earned = index < self._rows_shown and self.stars[index]
            size = 2 - ease_out(since / 0.25) if earned else 1
            painter.icon("star" if earned else "star_empty", left + _WIDTH - 20, y - 6, scale=size)
        if self.ready and not self._unattended:
            super().draw(canvas)

    @property
    def _fade(self) -> float:
        return style_of(self.stage.game).pace.fade

    def _rows(self) -> list[_Row]:
        words, result = style_of(self.stage.game).words, self.result
        if self._par is not None and (self._record is None or not self.stars[0]):
            time_note = tr(words.par, time=format_time(self._par, hundredths=False))
        else:
            time_note = "" if self._record is None else tr(words.best, time=format_time(self._record.seconds))
        secrets = tr(words.secrets, found=result.secrets, all=result.secrets_in_level)
        return [
            _Row("clock", words.time, format_time(result.seconds), time_note),
            _Row("gem", words.gems, f"{result.gems}/{result.gems_in_level}", secrets * bool(result.secrets_in_level)),
            _Row("skull", words.deaths, str(result.deaths), tr(words.rewound) * result.rewound),
        ]

    def _again(self) -> None:
        self.stage.replace(type(self._play)(self._info.key), fade=self._fade, everything=True)
