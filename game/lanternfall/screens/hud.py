"""The time trials' HUD and title card, and the look of a rewind."""

from lanternfall.components.hero import Tally
from lanternfall.screens.level_info import LevelInfo
from lanternfall.screens.painter import Painter, ease_out
from lanternfall.screens.style import format_time
from stepladder import Platformer, World, tr

_HIGHLIGHT_SECONDS = 0.25  # seconds for which a count that has changed stands out
_MARGIN, _DIGIT_WIDTH = 5, 6  # pixels


class Hud:
    """The HUD for one level."""

    _gems, _highlight_left = 0, 0.0

    def update(self, world: World, seconds: float) -> None:
        """Advance the animations by this many real seconds."""
        gems = world.resource(Tally).gems
        self._highlight_left = _HIGHLIGHT_SECONDS if gems > self._gems else max(0.0, self._highlight_left - seconds)
        self._gems = gems

    def draw(self, painter: Painter, world: World, deaths: int, *, timer: bool, started_at: float = 0.0) -> None:
        """Draw the inventory at the top left, and the deaths and the time since `started_at` at the top right."""
        tally, colors = world.resource(Tally), painter.style.colors
        top, right = painter.canvas.height - _MARGIN, painter.canvas.width - _MARGIN
        count, hop = f"{tally.gems}/{tally.gems_in_level}", round(2 * self._highlight_left / _HIGHLIGHT_SECONDS)
        color = colors.bright if self._highlight_left else colors.good if tally.gems >= tally.gems_in_level else None
        painter.icon("gem", _MARGIN + 6, top - 6 + hop)
        painter.text(count, _MARGIN + 15, top + hop, color)
        moves = [each for _, (each,) in world.query(Platformer)]
        boots, gloves = any(each.air_jumps for each in moves), any(each.wall_jump_height for each in moves)
        for index, name in enumerate(["relic"] * boots + ["gloves"] * gloves + ["key"] * tally.keys):
            painter.icon(name, _MARGIN + 27 + painter.canvas.measure(count)[0] + 14 * index, top - 6)
        time = format_time(world.tick.elapsed - started_at, hundredths=False)
        for icon, number in [("clock", time)] * timer + [("skull", str(deaths))] * bool(deaths):
            for letter in reversed(number):  # at a fixed pitch, so that it doesn't jitter
                advance = _DIGIT_WIDTH if letter.isdigit() else 3
                right -= advance
                painter.text(letter, right + advance // 2, top, align="center")
            painter.icon(icon, right - 9, top - 6)
            right -= 23


def draw_title_card(painter: Painter, info: LevelInfo, elapsed: float, *, low: bool) -> None:
    """The level's name, `elapsed` seconds after it began, at the top or `low` down. Play goes on underneath."""
    style, lasts = painter.style, painter.style.pace.title_card
    painter = painter.faded(min(ease_out((elapsed - 0.2) / 0.5), (lasts - elapsed) / 0.5))
    left, _, width, _ = painter.stage.safe_area
    middle, top = left + width // 2, 60 if low else painter.canvas.height - 20
    if low:  # a subtitle that takes more lines must not leave the screen
        top += round(painter.canvas.measure(tr(info.subtitle), width=width - 24)[1] - painter.canvas.measure("|")[1])
    for inset in range(0, 10, 2):
        painter.faded(0.2).box(0, top - 60 + inset, painter.canvas.width, 66 - 2 * inset, style.colors.ink)
    if info.number:
        painter.text(tr("Level {number}", number=info.number), middle, top, style.colors.key, align="center")
    painter.text(tr(info.title), middle, top - 10, style.colors.bright, align="center", scale=2)
    painter.divider(middle, top - 37, 80 * ease_out((elapsed - 0.2) / 0.9))
    subtitle = painter.faded(ease_out((elapsed - 0.6) / 0.5))
    subtitle.text(tr(info.subtitle), middle, top - 41, align="center", width=width - 24)


def draw_rewind(painter: Painter, remaining: float) -> None:
    """Shade the picture so far like a tape that runs back, with a bar for the fraction of history `remaining`."""
    width, height, colors = painter.canvas.width, painter.canvas.height, painter.style.colors
    painter.canvas.shade("shaders/rewind", motion=float(remaining > 0 and not painter.stage.preferences.reduced_shake))
    painter.icon("rewind", width // 2 - 32, height - 11)
    painter.box(width // 2 - 23, height - 14, 58, 6, colors.ink)
    painter.box(width // 2 - 22, height - 13, 56 * remaining, 4, colors.good)
