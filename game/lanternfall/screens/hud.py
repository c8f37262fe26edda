"""What is shown over the play: gems, keys, gear, the clock, and the level's title as it begins."""

from lanternfall.components.hero import Tally
from lanternfall.screens.chapters import Chapter
from lanternfall.screens.pen import Pen, ease
from lanternfall.screens.style import clock, fill
from stepladder import Platformer, World

_BUMP = 0.25  # seconds for which a count that has changed stands out
_MARGIN = 5


class Hud:
    """One level's display."""

    def __init__(self) -> None:
        self._gems = 0
        self._bump = 0.0

    def update(self, world: World, seconds: float) -> None:
        """Move on by this many real seconds."""
        gems = world.resource(Tally).gems
        self._bump = _BUMP if gems > self._gems else max(0.0, self._bump - seconds)
        self._gems = gems

    def draw(self, pen: Pen, world: World, deaths: int, *, timer: bool) -> None:
        """What she carries is at the top left, and how she is doing at the top right."""
        tally, colors = world.resource(Tally), pen.style.colors
        top, right = pen.canvas.height - _MARGIN, float(pen.canvas.width - _MARGIN)
        count, hop = f"{tally.gems}/{tally.gems_in_level}", round(2 * self._bump / _BUMP)
        color = colors.bright if self._bump else colors.good if tally.gems >= tally.gems_in_level else None
        pen.icon("gem", _MARGIN + 6, top - 6 + hop)
        pen.text(count, _MARGIN + 15, top + hop, color)
        x = _MARGIN + 27 + pen.canvas.measure(count)[0]
        for place, name in enumerate(_gear(world) + ["key"] * tally.keys):
            pen.icon(name, x + 14 * place, top - 6)
        if timer:
            right = pen.figures(clock(world.tick.elapsed, hundredths=False), right, top)
            pen.icon("clock", right - 9, top - 6)
            right -= 23
        if deaths:
            pen.icon("skull", pen.figures(str(deaths), right, top) - 9, top - 6)


def draw_title_card(pen: Pen, chapter: Chapter, age: float, *, low: bool) -> None:
    """The level's name, `age` seconds after it began, at the top or `low` down. Play goes on underneath."""
    style, lasts = pen.style, pen.style.pace.title_card
    pen = pen.faded(min(ease((age - 0.2) / 0.5), (lasts - age) / 0.5))
    middle, top = pen.canvas.width // 2, 60 if low else pen.canvas.height - 20
    for inset in range(0, 10, 2):
        pen.faded(0.2).box(0, top - 60 + inset, pen.canvas.width, 66 - 2 * inset, style.colors.ink)
    if chapter.number:
        pen.text(fill(style.words.level_number, number=chapter.number), middle, top, style.colors.key, align="center")
    pen.text(chapter.title, middle, top - 10, style.colors.bright, align="center", scale=2)
    pen.rule(middle, top - 37, 80 * ease((age - 0.2) / 0.9))
    pen.faded(ease((age - 0.6) / 0.5)).text(chapter.subtitle, middle, top - 41, align="center", width=2 * middle - 24)


def draw_rewind(pen: Pen, left: float, age: float) -> None:
    """A tape running backwards, and the share of it that is `left`."""
    width, height, colors = pen.canvas.width, pen.canvas.height, pen.style.colors
    pen.wash(colors.rewind)
    for line in range(4):
        pen.faded(0.12).box(0, (age * (150 + 40 * line) + 67 * line) % height, width, 1 + line % 2, colors.key)
    pen.icon("rewind", width // 2 - 32, height - 11)
    pen.box(width // 2 - 23, height - 14, 58, 6, colors.ink)
    pen.box(width // 2 - 22, height - 13, 56 * left, 4, colors.good)


def _gear(world: World) -> list[str]:
    moves = [each for _, (each,) in world.query(Platformer)]
    boots, gloves = any(each.air_jumps for each in moves), any(each.wall_jump_height for each in moves)
    return ["relic"] * boots + ["gloves"] * gloves
