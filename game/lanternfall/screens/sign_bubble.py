"""The speech bubble for a sign, with the player's key bindings drawn as keycaps."""

from dataclasses import dataclass

from lanternfall.features.finds.signs import Sign
from lanternfall.screens.painter import Painter
from lanternfall.screens.style import style_of
from stepladder import Player, PlaySound, Position, Stage, World, tr

_MAX_WIDTH = 176
_ABOVE = 30  # from the sign's middle to the bubble, to leave the hero in view
_FADE = 0.15  # seconds
_OVER_HERO = 0.45  # the opacity of a bubble that she is behind
_NOTICING, _LETTERS_A_SECOND = 1.0, 15  # seconds before the eye finds a sign; a subtitle's usual pace


@dataclass(slots=True)
class _Bubble:
    text: str
    x: float
    y: float
    time_left: float
    shown: float = 0.0


class SignBubbles:
    """A sign's words appear as the hero reaches it, and stay for long enough to be read by a player who runs past."""

    def __init__(self) -> None:
        self.shown: dict[int, _Bubble] = {}  # by their signs' entities, with the newest last

    def update(self, stage: Stage, world: World, seconds: float) -> None:
        """Advance by this many real seconds."""
        for bubble in self.shown.values():
            bubble.shown, bubble.time_left = bubble.shown + seconds, bubble.time_left - seconds
        for entity, (sign, at) in world.query(Sign, Position):
            if sign.reading and sign.text.strip():
                if entity not in self.shown:
                    stage.audio.play(PlaySound("sign"))
                reading_time = _NOTICING + len(tr(sign.text)) / _LETTERS_A_SECOND
                bubble = self.shown.setdefault(entity, _Bubble(sign.text, at.x, at.y, reading_time))
                bubble.time_left = max(bubble.time_left, style_of(stage.game).pace.sign_lingers + _FADE)
        self.shown = {entity: bubble for entity, bubble in self.shown.items() if bubble.time_left > 0}

    def draw(self, painter: Painter, world: World) -> None:
        """Above its sign, and always on the screen. One that would cover a newer one goes above or below that."""
        canvas, safe, theme = painter.canvas, painter.stage.safe_area, painter.style.theme
        heroes = [canvas.to_screen(world, at.x, at.y) for _, (_, at) in world.query(Player, Position)]
        taken: list[tuple[int, int, int, int]] = []
        for bubble in reversed(self.shown.values()):
            lines = _wrapped(painter, tr(bubble.text))
            width, height = painter.panel_size(lines)
            x, y = map(round, canvas.to_screen(world, bubble.x, bubble.y))
            left, highest = max(safe.left + 3, min(x - width // 2, safe.right - width - 3)), canvas.height - height - 19
            usual = bottom = max(3, min(y + _ABOVE, highest))
            in_the_way = [(low, high) for start, end, low, high in taken if start < left + width and left < end]
            if any(low < bottom + height and bottom < high for low, high in in_the_way):
                above = max(high for _, high in in_the_way) + 2
                bottom = above if above <= highest + 16 else max(3, min(low for low, _ in in_the_way) - height - 2)
            taken.append((left, left + width, bottom, bottom + height))
            faded = painter.faded(min(bubble.shown, bubble.time_left) / _FADE)
            if any(left < hero_x < left + width and bottom - 8 < hero_y < bottom + height for hero_x, hero_y in heroes):
                faded = faded.faded(_OVER_HERO)
            faded.panel(lines, left + width // 2, bottom)
            for row in range(5 if left + 6 < x < left + width - 6 and bottom == usual else 0):  # its tail
                faded.box(x - 4 + row, bottom - row, 9 - 2 * row, 1, theme.border)
                faded.box(x - 3 + row, bottom - row, max(7 - 2 * row, 0), 1, theme.panel[:3])


def _wrapped(painter: Painter, text: str) -> list[str]:
    """Lines of about equal length."""
    widths = [painter.prompt_width(f"{word} ") for word in text.split()]
    length = sum(widths) / (sum(widths) // _MAX_WIDTH + 1)
    lines: dict[float, list[str]] = {}
    for index, word in enumerate(text.split()):
        lines.setdefault((sum(widths[:index]) + widths[index] / 2) // length, []).append(word)
    return [" ".join(words) for words in lines.values()]
