"""Builds rectangles, ellipses, triangles, polygons and lines from solid quads, which are pixel-exact."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from math import ceil, cos, hypot, pi, sin, sqrt, tau
from struct import Struct
from typing import NamedTuple, TypeAlias

from stepladder.components.rendering import SHAPE_KINDS
from stepladder.components.sprite import Color
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.math.polygons import MAX_POINTS, Polygon
from stepladder.shell.render import quads
from stepladder.shell.render.meshes import polygon_mesh, solid_box

Box: TypeAlias = tuple[float, float, float, float]  # left, bottom, width, height
Span: TypeAlias = tuple[int, int]

_MAX_ROWS = 1024
_TOLERANCE = 0.05  # pixels by which an ellipse's sides may cut inside its curve

# A quad's position, matrix and anchor. An upright one's has only a width and a height, and the rest is zeros.
_pack_placed = Struct("2f4f2f").pack
_pack_upright = Struct("2ff8xf8x").pack


class Figure(NamedTuple):
    """A shape's regions, and the anchor that centres them. `radius` and `bottom` are in pixels from there."""

    regions: list[bytes]
    anchor: float
    radius: float
    bottom: float
    turns: bool = True


@lru_cache(maxsize=2048)
def figure_of(
    kind: str, width: float, height: float, points: Polygon, outline: float, is_slanted: bool, oversampling: int
) -> Figure:
    """Curves have steps of 1/`oversampling` pixels. Turned, steps would be ragged, so a slanted shape is a polygon."""
    if kind not in SHAPE_KINDS:
        raise StepladderError(
            f'a Shape\'s kind is one of {", ".join(SHAPE_KINDS)}, not "{kind}"{did_you_mean(kind, SHAPE_KINDS)}'
        )
    if kind == "polygon" and points:
        radius = max(hypot(x, y) for x, y in points) + 1
        return Figure(polygon_mesh(points, float(outline)), 0.0, radius, min(y for _, y in points))
    is_circle, radius = kind == "ellipse" and width == height, (width + height) / 2 + 1
    if is_slanted and kind in ("ellipse", "triangle") and not is_circle and width > 0 and height > 0:
        corners = _corners(kind, width / 2, height / 2, oversampling)
        return Figure(polygon_mesh(corners, float(outline)), 0.0, radius, -height / 2)
    boxes = [box for box in _boxes(kind, width, height, outline, oversampling) if box[2] > 0 and box[3] > 0]
    return Figure([solid_box(*box, (width, height)) for box in boxes], 0.5, radius, -height / 2, not is_circle)


def _corners(kind: str, wide: float, high: float, oversampling: int) -> Polygon:
    if kind == "triangle":
        return (-wide, -high), (wide, -high), (0.0, high)
    sides = min(4 * ceil(pi * sqrt(max(wide, high) * oversampling / (2 * _TOLERANCE)) / 4 + 1), MAX_POINTS)
    return tuple((wide * cos(tau * side / sides), high * sin(tau * side / sides)) for side in range(sides))


def rectangle(white: bytes, box: Box, color: Color, outline: float) -> bytes:
    x, y, width, height = box
    tail = _color_bytes(color if isinstance(color, tuple | str) else tuple(color)) + white
    if outline <= 0:
        return _pack_upright(x, y, width, height) + tail if width > 0 and height > 0 else b""
    boxes = [each for each in _rectangle_boxes(width, height, outline) if each[2] > 0 and each[3] > 0]
    return b"".join([_pack_upright(x + left, y + bottom, wide, high) + tail for left, bottom, wide, high in boxes])


def line(white: bytes, x1: float, y1: float, x2: float, y2: float, color: Color, width: float) -> bytes:
    along_x, along_y = x2 - x1, y2 - y1
    share = width / (hypot(along_x, along_y) or 1.0)
    packed = _color_bytes(color if isinstance(color, tuple | str) else tuple(color))
    return _pack_placed(x1, y1, along_x, along_y, -along_y * share, along_x * share, 0.0, 0.5) + packed + white


@lru_cache(maxsize=1024)
def _color_bytes(color: Color) -> bytes:
    return quads.pack_color(color, 1.0, False)


def _rectangle_boxes(width: float, height: float, outline: float) -> list[Box]:
    """Return one box for a filled rectangle, or four for an outline."""
    if outline <= 0 or 2 * outline >= min(width, height):
        return [(0.0, 0.0, width, height)]
    side = height - 2 * outline
    return [
        (0.0, 0.0, width, outline),
        (0.0, height - outline, width, outline),
        (0.0, outline, outline, side),
        (width - outline, outline, outline, side),
    ]


def _boxes(kind: str, width: float, height: float, outline: float, oversampling: int) -> list[Box]:
    """Rasterise a shape into scanlines, and merge identical neighbouring ones into boxes."""
    if kind in ("rectangle", "polygon") or width <= 0 or height <= 0:
        return _rectangle_boxes(width, height, outline)
    step = max(1 / oversampling, float(height // _MAX_ROWS))
    columns, rows = max(round(width / step), 1), max(round(height / step), 1)
    insets = [_inset(kind, columns, (row + 0.5) / rows) for row in range(rows)]
    boxes: list[Box] = []
    bottom = 0
    for spans, run in groupby(_spans(insets, columns, ceil(outline / step))):
        count = len(list(run))
        boxes += [(left * step, bottom * step, (right - left) * step, count * step) for left, right in spans]
        bottom += count
    return boxes


def _inset(kind: str, columns: int, fraction: float) -> int:
    """Return the number of empty columns on each side of the row that is `fraction` of the way to the top."""
    filled = 1.0 - fraction if kind == "triangle" else sqrt(1.0 - (2.0 * fraction - 1.0) ** 2)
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
