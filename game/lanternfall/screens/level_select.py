"""The list of time trials, each with its record."""

from lanternfall.screens.level_info import LevelInfo, par_time, read_level_info
from lanternfall.screens.painter import Painter, ease_out, icon_widget
from lanternfall.screens.play import Play
from lanternfall.screens.progress import Result, progress_file
from lanternfall.screens.results import score_rows
from lanternfall.screens.style import FADE, format_time, style_of
from stepladder import Button, Canvas, Menu, MenuItem, tr, ui

_SCROLL_SPEEDS = {"far": 3, "middle": 8, "near": 16}  # pixels a second
_WIDGETS_IN_A_ROW = 4  # a button and three stars, each of which counts in `selected`
_CARD_WIDTH, _LABEL_WIDTH = 160, 84
_SUBTITLE_HEIGHT, _RECORD_HEIGHT = 37, 54  # the same for every level, so that the panel keeps still


class LevelSelect(Menu):
    """The list and, beside it, a card for the level under the cursor, over its area's backdrop.

    The cursor starts on the level `select`, or else on the first row, which leads on from where the player is.
    """

    transparent = False

    def __init__(self, select: str = "") -> None:
        super().__init__("Time trials")
        self._start_on = select
        self._level_of: dict[str, str] = {}  # by its button's label
        self._elapsed = self._area_changed_at = 0.0

    def on_enter(self) -> None:
        game = self.stage.game
        self._progress = progress_file(self.stage).load()
        unlocked = [key for key in game.levels if self._progress.is_open(key, game.levels)]
        self._unlocked = {key: read_level_info(game, key) for key in unlocked}
        self._pars = {key: par_time(game, key) for key in unlocked}
        self._next = self._progress.next_level(game.levels)
        if self._start_on in unlocked:
            self.selected = bool(self._next) + _WIDGETS_IN_A_ROW * game.levels.index(self._start_on)
        self._shown = self._unlocked.get(self._start_on) or self._unlocked[self._next or game.levels[0]]
        self._areas = (self._shown.area, self._shown.area)  # the one before, and this one

    def items(self) -> list[MenuItem]:
        rows = [self._level_row(number, key) for number, key in enumerate(self.stage.game.levels, start=1)]
        if self._next:
            label = tr("Continue: {title}", title=tr(self._unlocked[self._next].title))
            rows.insert(0, ui.Row([self._button(label, self._next)]))
        return [
            ui.Row([ui.Column(rows, gap=2), ui.Panel(self._card(self._shown))], gap=4),
            Button("Back", self.on_back, detail=" "),  # with a detail, the menu's labels line up at the left
        ]

    def on_back(self) -> None:
        if self.stage.scenes[0] is not self:
            self.stage.pop(fade=FADE / 2)
        else:
            self.stage.back_to_title() if self.stage.title_scene else self.stage.quit()

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
        if item := self.selected_item():
            self._shown = self._unlocked.get(self._level_of.get(item.label, ""), self._shown)
        if self._shown.area != self._areas[1]:
            self._areas, self._area_changed_at = (self._areas[1], self._shown.area), self._elapsed

    def draw(self, canvas: Canvas) -> None:
        painter = Painter(canvas, self.stage)
        painter.fill_screen(painter.style.colors.ink)
        change = ease_out((self._elapsed - self._area_changed_at) / 0.5)
        if change < 1:
            self._draw_area(painter, self._areas[0])
        self._draw_area(painter.faded(change), self._areas[1])
        painter.faded(0.5).fill_screen(painter.style.theme.dim)
        super().draw(canvas)

    def _button(self, label: str, key: str) -> Button:
        self._level_of[label] = key
        is_open = key in self._unlocked
        return Button(label, lambda: self.stage.replace(Play(key), fade=FADE, everything=True), enabled=is_open)

    def _draw_area(self, painter: Painter, area: str) -> None:
        for layer, speed in _SCROLL_SPEEDS.items():
            name = f"backdrops/{area}_{layer}.png"
            if self.stage.game.assets.find(name):
                width = self.stage.game.assets.image(name).width
                for left in range(-(round(self._elapsed * speed) % width), painter.canvas.width, width):
                    painter.picture(name, left + width / 2, painter.canvas.height / 2)

    def _level_row(self, number: int, key: str) -> ui.Row:
        style, info, record = style_of(self.stage.game), self._unlocked.get(key), self._progress.records.get(key)
        label = f"{number}  {tr(info.title) if info else tr('Not yet reached')}"
        earned = record.stars(self._pars[key]) if record else (False,) * 3
        stars = [ui.Label("★", color=style.colors.bright if each else style.theme.highlight) for each in earned]
        return ui.Row([self._button(label, key), *stars], gap=1)

    def _card(self, info: LevelInfo) -> ui.Column:
        style, record = style_of(self.stage.game), self._progress.records.get(info.key)
        subtitle = ui.Label(info.subtitle, color=style.colors.key, width=_CARD_WIDTH, align="center")
        icon = icon_widget(self.stage.game, "lantern_unlit", scale=2)
        unfinished: list[MenuItem] = [icon, ui.Label("Not yet finished", color=style.theme.muted)]
        lines = self._record_lines(record, self._pars[info.key]) if record else unfinished
        title = ui.Label(info.title, color=style.colors.bright, width=_CARD_WIDTH, align="center")
        record_lines = _at_least(_RECORD_HEIGHT, ui.Column(lines, align="center"))
        return ui.Column([title, _at_least(_SUBTITLE_HEIGHT, subtitle), record_lines], align="center")

    def _record_lines(self, record: Result, par: float | None) -> list[MenuItem]:
        labels = [tr("Best time"), tr("Most gems"), tr("Fewest deaths")]
        lines = score_rows(self.stage.game, record, labels, record.stars(par), _LABEL_WIDTH)
        notes = [] if par is None else [tr("par {time}", time=format_time(par, hundredths=False))]
        if record.secrets_in_level:
            notes.append(tr("secrets {found}/{all}", found=record.secrets, all=record.secrets_in_level))
        return [*lines, ui.Row([ui.Label(note, color=self.stage.theme.muted) for note in notes], gap=12)]


def _at_least(height: int, widget: MenuItem) -> ui.Row:
    """The widget beside a strut of this height, which takes no width."""
    return ui.Row([ui.Column([ui.Row([]), ui.Row([])], gap=height), widget], gap=0)
