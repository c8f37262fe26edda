"""A finished level's time, gems and deaths, counted up one row at a time."""

from lanternfall.screens.level_info import LevelInfo, par_time
from lanternfall.screens.painter import icon_widget
from lanternfall.screens.progress import Result
from lanternfall.screens.style import FADE, format_time, style_of
from stepladder import Button, Canvas, Game, Menu, MenuItem, PlayScene, PlaySound, tr, ui

_SHOWN_AFTER = 0.6  # seconds
_FIRST_ROW_DELAY = 1.1  # seconds before the first row, in which a jump that is still being tapped skips nothing
_ROW_PITCHES = (1.0, 1.26, 1.498)


def score_rows(game: Game, result: Result, labels: list[str], stars: tuple[bool, ...], width: int) -> list[ui.Row]:
    """The time, the gems and the deaths, each with a label of this width. Only those that have a star are filled in."""
    icons = ("rewind" if result.rewound else "clock", "gem", "skull")
    values = (format_time(result.seconds), f"{result.gems}/{result.gems_in_level}", str(result.deaths))
    color, rows = style_of(game).colors.bright, []
    for index, (icon, label, value) in enumerate(zip(icons, labels, values, strict=True)):
        shown = ui.Label(value if index < len(stars) else "", color=color, width=44, align="right")
        star = icon_widget(game, "star" if any(stars[index : index + 1]) else "star_empty")
        rows.append(ui.Row([icon_widget(game, icon), ui.Label(label, width=width), shown, star], gap=3))
    return rows


class Results(Menu):
    """`record` is the level's record before this run. After a script's run, it goes on by itself."""

    _elapsed, _rows_shown = 0.0, 0  # there is one more row once the buttons are up

    def __init__(self, play: PlayScene, info: LevelInfo, result: Result, record: Result | None) -> None:
        super().__init__(tr("{title} cleared", title=tr(info.title)))
        self._play, self._key, self._record, self._par = play, info.key, record, par_time(play.stage.game, info.key)
        self.result, self.stars = result, result.stars(self._par)
        self.is_best = record is not None and result.seconds < record.seconds

    @property
    def ready(self) -> bool:
        """Whether the counting is over."""
        return self._rows_shown > len(self.stars)

    def items(self) -> list[MenuItem]:
        stage, labels = self.stage, [tr("Time"), tr("Gems"), tr("Deaths")]
        rows = score_rows(stage.game, self.result, labels, self.stars[: self._rows_shown], 56)
        ways = [Button("Go on", stage.pop, enabled=self.ready), Button("Try again", self._again, enabled=self.ready)]
        ways += [Button("Main menu", stage.back_to_title, enabled=self.ready)] * bool(stage.title_scene)
        scores = ui.Column((ui.Row([row, self._note(index)], gap=6) for index, row in enumerate(rows)), gap=5)
        return [ui.Panel(scores, padding=7), *(ways if self._play.script is None else ())]

    def on_press(self, name: str) -> bool:
        if self.ready and self._play.script is None:
            return super().on_press(name)
        if self._elapsed > _FIRST_ROW_DELAY:
            self._elapsed += len(self.stars) * style_of(self.stage.game).pace.results_row
        return True

    def update(self, seconds: float) -> None:
        pace, row = style_of(self.stage.game).pace, self._rows_shown
        self._elapsed += min(seconds, 0.1)
        if not self.ready and self._elapsed >= _FIRST_ROW_DELAY + row * pace.results_row:
            if row < len(self.stars):
                self.stage.audio.play(PlaySound("gem" if self.stars[row] else "tally", pitch=_ROW_PITCHES[row]))
            elif self.is_best:
                self.stage.audio.play(PlaySound("record"))
            self._rows_shown += 1
        if self._play.script is not None and self._elapsed > _FIRST_ROW_DELAY + pace.autoplay_waits:
            self.stage.pop()

    def draw(self, canvas: Canvas) -> None:
        if self._elapsed > _SHOWN_AFTER:
            super().draw(canvas)

    def _note(self, row: int) -> ui.Label:
        style, result, text = style_of(self.stage.game), self.result, ""
        if row == 0 and self.is_best and self.ready:
            return ui.Label("New best!", color=style.colors.good, width=92)
        if row == 0 and self._par is not None and (self._record is None or not self.stars[0]):
            text = tr("par {time}", time=format_time(self._par, hundredths=False))
        elif row == 0 and self._record is not None:
            text = tr("best {time}", time=format_time(self._record.seconds))
        elif row == 1 and result.secrets_in_level:
            text = tr("secrets {found}/{all}", found=result.secrets, all=result.secrets_in_level)
        elif row == 2 and result.rewound:
            text = tr("with rewind")
        return ui.Label(text if row < self._rows_shown else "", color=style.theme.muted, width=92)

    def _again(self) -> None:
        self.stage.replace(type(self._play)(self._key), fade=FADE, everything=True)
