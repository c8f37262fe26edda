"""The levels that have been reached, each with its record."""

from functools import partial

from lanternfall.screens.chapters import Chapter, chapter_of, par_of
from lanternfall.screens.pen import Pen, ease
from lanternfall.screens.play import Play
from lanternfall.screens.progress import progress_file
from lanternfall.screens.style import clock, fill, style_of
from stepladder import Button, Canvas, Menu, MenuItem

_DRIFTS = {"far": 3, "middle": 8, "near": 16}  # pixels a second
_LEFT, _WIDTH, _HEIGHT = 186, 184, 128  # the card


class LevelSelect(Menu):
    """A list at the left and, at the right, a card for the level under the cursor, over its area's backdrop."""

    transparent = False

    def __init__(self) -> None:
        super().__init__(position=(0.25, 0.5))
        self._age = 0.0
        self._since = 0.0  # when the area last changed
        self._areas = ("", "")  # the one before, and this one

    def on_enter(self) -> None:
        game = self.stage.game
        self.title = style_of(game).words.levels
        self._progress = progress_file(self.stage).load()
        self._chapters = [chapter_of(game, key) for key in game.levels if self._progress.is_open(key, game.levels)]
        self._pars = {chapter.key: par_of(game, chapter.key) for chapter in self._chapters}
        self.selected = game.levels.index(self._progress.current) if self._progress.current in game.levels else 0
        self._shown = self._chapters[0]
        self._follow_cursor()
        self._areas = (self._shown.area, self._shown.area)

    def items(self) -> list[MenuItem]:
        words, reached = style_of(self.stage.game).words, {chapter.key: chapter for chapter in self._chapters}
        items: list[MenuItem] = []
        for number, key in enumerate(self.stage.game.levels, start=1):
            record = self._progress.records.get(key)
            stars = "" if record is None else "★" * sum(record.stars(self._pars[key]))
            label = f"{number}  {reached[key].title if key in reached else words.locked}"
            items.append(Button(label, partial(self._play, key), detail=stars or " ", enabled=key in reached))
        return [*items, Button(words.back, self.on_back)]

    def on_back(self) -> None:
        self.stage.pop(fade=style_of(self.stage.game).pace.fade / 2)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._age += seconds
        self._follow_cursor()

    def draw(self, canvas: Canvas) -> None:
        pen = Pen(canvas, self.stage.game)
        pen.wash(pen.style.colors.ink)
        change = ease((self._age - self._since) / 0.5)
        if change < 1:
            self._draw_area(pen, self._areas[0])
        self._draw_area(pen.faded(change), self._areas[1])
        pen.faded(0.5).wash(pen.style.theme.dim)
        self._draw_card(pen, self._shown)
        super().draw(canvas)

    def _follow_cursor(self) -> None:
        self._shown = next((each for each in self._chapters if each.number == self.selected + 1), self._shown)
        if self._shown.area != self._areas[1]:
            self._areas, self._since = (self._areas[1], self._shown.area), self._age

    def _play(self, key: str) -> None:
        self.stage.replace(Play(key), fade=style_of(self.stage.game).pace.fade, everything=True)

    def _draw_area(self, pen: Pen, area: str) -> None:
        for layer, speed in _DRIFTS.items():
            name = f"backdrops/{area}_{layer}.png"
            if pen.game.assets.find(name):
                width = pen.game.assets.image(name).width
                for left in range(-(round(self._age * speed) % width), pen.canvas.width, width):
                    pen.picture(name, left + width / 2, pen.canvas.height / 2)

    def _draw_card(self, pen: Pen, chapter: Chapter) -> None:
        style, words = pen.style, pen.style.words
        top, middle = (pen.canvas.height + _HEIGHT) // 2, _LEFT + _WIDTH // 2
        pen.plaque(_LEFT, top - _HEIGHT, _WIDTH, _HEIGHT)
        pen.text(chapter.title, middle, top - 6, style.colors.bright, align="center")
        pen.text(chapter.subtitle, middle, top - 21, style.colors.key, align="center", width=_WIDTH - 20)
        pen.rule(middle, top - 53, _WIDTH // 2 - 18)
        record, par = self._progress.records.get(chapter.key), self._pars[chapter.key]
        if record is None:
            pen.icon("lantern_unlit", middle, top - 78, scale=2)
            pen.text(words.unfinished, middle, top - 96, style.theme.muted, align="center")
            return
        rows = (
            ("rewind" if record.rewound else "clock", words.best_time, clock(record.seconds)),
            ("gem", words.most_gems, f"{record.gems}/{record.gems_in_level}"),
            ("skull", words.fewest_deaths, str(record.deaths)),
        )
        for place, ((icon, label, value), earned) in enumerate(zip(rows, record.stars(par), strict=True)):
            y = top - 61 - 16 * place
            pen.icon(icon, _LEFT + 17, y - 6)
            pen.text(label, _LEFT + 28, y)
            pen.text(value, _LEFT + _WIDTH - 29, y, style.colors.bright, align="right")
            pen.icon("star" if earned else "star_empty", _LEFT + _WIDTH - 17, y - 6)
        if par is not None:
            pen.text(fill(words.par, time=clock(par, hundredths=False)), _LEFT + 11, top - 110, style.theme.muted)
        if record.secrets_in_level:
            secrets = fill(words.secrets, found=record.secrets, all=record.secrets_in_level)
            pen.text(secrets, _LEFT + _WIDTH - 11, top - 110, style.theme.muted, align="right")
