"""The words of the sign that the hero stands at, with the player's own keys drawn as keycaps."""

from dataclasses import dataclass

from lanternfall.components.places import Sign
from lanternfall.screens.pen import Pen
from lanternfall.screens.style import PLACEHOLDER
from stepladder import Canvas, Position, Stage, World

_WIDEST, _LINE, _PADDING = 176, 14, 6
_SPACE, _CAP = 4, 6  # between words; what a keycap adds to its label
_ABOVE = 30  # from the sign's middle to the bubble, to leave the hero in view
_FADE = 0.15  # seconds


@dataclass(frozen=True, slots=True)
class Piece:
    """A word, a part of one, or the name of a key."""

    text: str
    is_key: bool = False


def pieces_of(word: str, stage: Stage) -> list[Piece]:
    """ "{jump}," is a key and a comma. Braces around anything but an action are plain text."""
    pieces = []
    for place, part in enumerate(PLACEHOLDER.split(word)):
        if place % 2 and part in (*stage.bindings.actions, "pause"):
            pieces.append(Piece(stage.label(part), is_key=True))
        elif part:
            pieces.append(Piece(f"{{{part}}}" if place % 2 else part))
    return pieces


class SignBubble:
    """Appears while a sign is read, and stays a moment longer for a player who runs past."""

    def __init__(self) -> None:
        self.text = ""
        self._place = (0.0, 0.0)
        self._left = 0.0
        self._shown = 0.0

    def update(self, world: World, seconds: float, lingers: float) -> bool:
        """Move on by this many real seconds. True if a sign has just come up."""
        before = self.text
        self._left -= seconds
        for _, (sign, at) in world.query(Sign, Position):
            if sign.reading:
                self.text, self._place, self._left = sign.text, (at.x, at.y), lingers + _FADE
        if self._left <= 0:
            self.text = ""
        self._shown = self._shown + seconds if self.text == before else 0.0
        return self.text not in ("", before)

    def draw(self, pen: Pen, stage: Stage, world: World) -> None:
        """Above its sign, and always on the screen."""
        if not self.text:
            return
        pen, canvas = pen.faded(min(self._shown, self._left) / _FADE), pen.canvas
        lines = _wrapped(canvas, [pieces_of(word, stage) for word in self.text.split()])
        width = max(length for length, _ in lines) + 2 * _PADDING
        height = len(lines) * _LINE + _PADDING
        x, y = map(round, canvas.to_screen(world, *self._place))
        left = max(3, min(x - width // 2, canvas.width - width - 3))
        bottom = max(3, min(y + _ABOVE, canvas.height - height - 19))
        pen.plaque(left, bottom, width, height)
        if left + 6 < x < left + width - 6:
            for row in range(4):
                pen.box(x - 4 + row, bottom - row, 9 - 2 * row, 1, pen.style.theme.border)
                pen.box(x - 3 + row, bottom - row, 7 - 2 * row, 1, pen.style.theme.panel[:3])
            pen.box(x, bottom - 4, 1, 1, pen.style.theme.border)
        for row, (length, line) in enumerate(lines):
            for offset, piece in line:
                _draw_piece(pen, piece, left + (width - length) // 2 + offset, bottom + height - 4 - row * _LINE)


def _width(canvas: Canvas, piece: Piece) -> int:
    return round(canvas.measure(piece.text)[0]) + _CAP * piece.is_key + 1


def _wrapped(canvas: Canvas, words: list[list[Piece]]) -> list[tuple[int, list[tuple[int, Piece]]]]:
    """Lines of about equal length: each one's width, and its pieces with their places."""
    widths = [sum(_width(canvas, piece) for piece in word) for word in words]
    whole = sum(widths) + _SPACE * len(words)
    share = whole / (whole // _WIDEST + 1)
    lines: list[tuple[int, list[tuple[int, Piece]]]] = [(0, [])]
    done = 0
    for word, width in zip(words, widths, strict=True):
        if done and done + width / 2 > share * len(lines):
            lines.append((0, []))
        x, line = lines[-1]
        x += _SPACE - 1 if line else 0
        for piece in word:
            line.append((x, piece))
            x += _width(canvas, piece)
        lines[-1] = (x, line)
        done += width + _SPACE
    return lines


def _draw_piece(pen: Pen, piece: Piece, x: int, top: int) -> None:
    colors, color = pen.style.colors, pen.style.theme.text
    if piece.is_key:
        width = _width(pen.canvas, piece) - 1
        pen.box(x, top - 13, width, 12, colors.key_edge)
        pen.box(x + 1, top - 12, width - 2, 12, colors.key)
        pen.box(x, top - 11, width, 10, colors.key)
        x, color = x + _CAP // 2, colors.ink
    pen.canvas.text(piece.text, x, top, color=pen.shade(color), valign="top")
