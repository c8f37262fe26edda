"""The speech bubble for a sign, with the player's key bindings drawn as keycaps."""

from dataclasses import dataclass

from lanternfall.features.finds.signs import Sign
from lanternfall.screens.painter import Painter
from lanternfall.screens.style import PLACEHOLDER
from stepladder import Canvas, Player, Position, Stage, World, tr

_MAX_WIDTH, _LINE, _PADDING = 176, 14, 6
_SPACE, _KEYCAP_PADDING = 4, 6  # between words; what a keycap adds to its label
_ABOVE = 30  # from the sign's middle to the bubble, to leave the hero in view
_FADE = 0.15  # seconds
_OVER_HERO = 0.45  # the opacity of a bubble that she is behind
_NOTICING, _LETTERS_A_SECOND = 1.0, 15  # seconds before the eye finds a sign; a subtitle's usual pace


@dataclass(frozen=True, slots=True)
class TextSpan:
    """A word, a part of one, or the name of a key."""

    text: str
    is_key: bool = False


def spans_of(word: str, stage: Stage) -> list[TextSpan]:
    """ "{jump}," is a key and a comma. Braces around anything but an action are plain text."""
    spans = []
    for index, part in enumerate(PLACEHOLDER.split(word)):
        if index % 2 and part in (*stage.bindings.actions, "pause"):
            spans.append(TextSpan(stage.label(part), is_key=True))
        elif part:
            spans.append(TextSpan(f"{{{part}}}" if index % 2 else part))
    return spans


@dataclass(slots=True)
class _Bubble:
    text: str
    x: float
    y: float
    time_left: float
    shown: float = 0.0


class SignBubble:
    """A sign's words appear as the hero reaches it, and stay for long enough to be read by a player who runs past."""

    def __init__(self) -> None:
        self._bubbles: dict[int, _Bubble] = {}  # by their signs' entities, with the newest last

    @property
    def text(self) -> str:
        """The newest words that are up, or ""."""
        return next((bubble.text for bubble in reversed(self._bubbles.values())), "")

    def update(self, world: World, seconds: float, lingers: float) -> bool:
        """Advance by this many real seconds. True if a sign has just come up."""
        for bubble in self._bubbles.values():
            bubble.shown, bubble.time_left = bubble.shown + seconds, bubble.time_left - seconds
        before = len(self._bubbles)
        for entity, (sign, at) in world.query(Sign, Position):
            if sign.reading and sign.text.strip():
                reading_time = _NOTICING + len(tr(sign.text)) / _LETTERS_A_SECOND
                bubble = self._bubbles.setdefault(entity, _Bubble(sign.text, at.x, at.y, reading_time))
                bubble.time_left = max(bubble.time_left, lingers + _FADE)
        is_new = len(self._bubbles) > before
        self._bubbles = {entity: bubble for entity, bubble in self._bubbles.items() if bubble.time_left > 0}
        return is_new

    def draw(self, painter: Painter, stage: Stage, world: World) -> None:
        """Above its sign, and always on the screen. One that would cover a newer one goes above or below that."""
        canvas, safe = painter.canvas, stage.safe_area
        heroes = [canvas.to_screen(world, at.x, at.y) for _, (_, at) in world.query(Player, Position)]
        taken: list[tuple[int, int, int, int]] = []
        for bubble in reversed(self._bubbles.values()):
            lines = _wrapped(canvas, [spans_of(word, stage) for word in tr(bubble.text).split()])
            width = max(length for length, _ in lines) + 2 * _PADDING
            height = len(lines) * _LINE + _PADDING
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
            faded.panel(left, bottom, width, height)
            if left + 6 < x < left + width - 6 and bottom == usual:
                _draw_tail(faded, x, bottom)
            for row, (length, line) in enumerate(lines):
                for offset, span in line:
                    _draw_span(faded, span, left + (width - length) // 2 + offset, bottom + height - 4 - row * _LINE)


def draw_keycap(painter: Painter, label: str, right: int, top: int) -> None:
    """A key's name as the signs show it, ending at `right`."""
    span = TextSpan(label, is_key=True)
    _draw_span(painter, span, right - _width(painter.canvas, span), top)


def _draw_tail(painter: Painter, x: int, top: int) -> None:
    theme = painter.style.theme
    for row in range(4):
        painter.box(x - 4 + row, top - row, 9 - 2 * row, 1, theme.border)
        painter.box(x - 3 + row, top - row, 7 - 2 * row, 1, theme.panel[:3])
    painter.box(x, top - 4, 1, 1, theme.border)


def _width(canvas: Canvas, span: TextSpan) -> int:
    return round(canvas.measure(span.text)[0]) + _KEYCAP_PADDING * span.is_key + 1


def _wrapped(canvas: Canvas, words: list[list[TextSpan]]) -> list[tuple[int, list[tuple[int, TextSpan]]]]:
    """Lines of about equal length: each one's width, and its spans with their x offsets."""
    widths = [sum(_width(canvas, span) for span in word) for word in words]
    whole = sum(widths) + _SPACE * len(words)
    fraction = whole / (whole // _MAX_WIDTH + 1)
    lines: list[tuple[int, list[tuple[int, TextSpan]]]] = [(0, [])]
    done = 0
    for word, width in zip(words, widths, strict=True):
        if done and done + width / 2 > fraction * len(lines):
            lines.append((0, []))
        x, line = lines[-1]
        x += _SPACE - 1 if line else 0
        for span in word:
            line.append((x, span))
            x += _width(canvas, span)
        lines[-1] = (x, line)
        done += width + _SPACE
    return lines


def _draw_span(painter: Painter, span: TextSpan, x: int, top: int) -> None:
    colors, color = painter.style.colors, painter.style.theme.text
    if span.is_key:
        width = _width(painter.canvas, span) - 1
        painter.box(x, top - 13, width, 12, colors.key_edge)
        painter.box(x + 1, top - 12, width - 2, 12, colors.key)
        painter.box(x, top - 11, width, 10, colors.key)
        x, color = x + _KEYCAP_PADDING // 2, colors.ink
    painter.canvas.text(span.text, x, top, color=painter.with_opacity(color), valign="top")
