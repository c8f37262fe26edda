"""Plain shapes as stacks of solid rectangles, which need no picture and are exact in pixel art."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import atan2, ceil, degrees, hypot, sqrt
from typing import TypeAlias

from stepladder.components.sprite import Color
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.shell.render import quads

Box: TypeAlias = tuple[float, float, float, float]  # left, bottom, width, height
Span: TypeAlias = tuple[int, int]

_KINDS = ("rectangle", "ellipse", "triangle")
_MOST_ROWS = 1024


@lru_cache(maxsize=2048)
def shape_stamp(
    white: bytes,
    kind: str,
    width: float,
    height: float,
    color: tuple[int, ...],
    outline: float,
    angle: float,
    detail: int,
) -> quads.Stamp:
    """A shape to be placed by its centre. Its curves are cut in steps of 1/`detail` pixels."""
    stamp = [b""]
    for left, bottom, across, up in _boxes(kind, width, height, outline, detail):
        if across > 0 and up > 0:
            anchor = (width / 2 - left) / across, (height / 2 - bottom) / up
            stamp.append(quads.style(color, across, up, angle, *anchor) + white)
    return stamp


def rectangle(white: bytes, box: Box, color: Color, outline: float) -> bytes:
    return b"".join(
        quads.place(box[0] + left, box[1] + bottom) + quads.style(color, across, up, 0.0, 0.0, 0.0) + white
        for left, bottom, across, up in _frame(box[2], box[3], outline)
        if across > 0 and up > 0
    )


def line(white: bytes, x1: float, y1: float, x2: float, y2: float, color: Color, width: float) -> bytes:
    angle = -degrees(atan2(y2 - y1, x2 - x1))
    return quads.place(x1, y1) + quads.style(color, hypot(x2 - x1, y2 - y1), width, angle, 0.0, 0.5) + white


def _frame(width: float, height: float, outline: float) -> list[Box]:
    if outline <= 0 or 2 * outline >= min(width, height):
        return [(0.0, 0.0, width, height)]
    side = height - 2 * outline
    return [
        (0.0, 0.0, width, outline),
        (0.0, height - outline, width, outline),
        (0.0, outline, outline, side),
        (width - outline, outline, outline, side),
    ]


@lru_cache(maxsize=512)
def _boxes(kind: str, width: float, height: float, outline: float, detail: int) -> list[Box]:
    if kind not in _KINDS:
        raise StepladderError(
            f'a Shape\'s kind is one of {", ".join(_KINDS)}, not "{kind}"{did_you_mean(kind, _KINDS)}'
        )
    if kind == "rectangle" or width <= 0 or height <= 0:
        return _frame(width, height, outline)
    step = max(1 / detail, float(height // _MOST_ROWS))
    columns, rows = max(round(width / step), 1), max(round(height / step), 1)
    insets = [_inset(kind, columns, (row + 0.5) / rows) for row in range(rows)]
    boxes: list[Box] = []
    bottom = 0
    for spans, run in groupby(_spans(insets, columns, ceil(outline / step))):
        count = len(list(run))
        boxes += [(left * step, bottom * step, (right - left) * step, count * step) for left, right in spans]
        bottom += count
    return boxes


def _inset(kind: str, columns: int, up: float) -> int:
    """Empty columns on each side of the row that is `up` of the way to the top."""
    filled = 1.0 - up if kind == "triangle" else sqrt(1.0 - (2.0 * up - 1.0) ** 2)
    return min(round(columns * (1.0 - filled) / 2), (columns - 1) // 2)


def _spans(insets: list[int], columns: int, outline: int) -> Iterator[tuple[Span, ...]]:
    for row, inset in enumerate(insets):
        inner = columns
        if outline > 0 and outline <= row < len(insets) - outline:
            inner = max(inset + outline, insets[row - outline], insets[row + outline])
        if 2 * inner < columns:
            yield (inset, inner), (columns - inner, columns - inset)
        else:
            yield ((inset, columns - inset),)
