"""Cuts polygons and thick lines into triangles, which are the regions of solid quads."""

from collections.abc import Sequence
from math import sqrt
from typing import Final, final

from stepladder.math.polygons import convex_parts
from stepladder.shell.render.bytes_writer import BytesWriter, write_f32_le
from stepladder.shell.render.quads import pack_region

MITER_LIMIT: Final = 2.0
"""The longest point that a line's corner may have, in half widths. A sharper corner is cut off flat."""

_OUTLINE_MITER_LIMIT: Final = 16.0

# In place of a region's texel and page: see shaders.py.
_SOLID_BOX: Final = -1.0
_SOLID_TRIANGLE: Final = -2.0
_TRIANGLE_END: Final = pack_region(0, 0, 0, 0, 0, 0, 0, 0, _SOLID_TRIANGLE)[24:]


@final
class Rung:
    """Where a thick line crosses its point number `index`. One pixel to its left is `out_x`, `out_y` away."""

    __slots__ = ("index", "out_x", "out_y", "x", "y")

    def __init__(self, index: int, x: float, y: float, out_x: float, out_y: float) -> None:
        self.index = index
        self.x = x
        self.y = y
        self.out_x = out_x
        self.out_y = out_y


def solid_box(left: float, bottom: float, width: float, height: float, whole: tuple[float, float]) -> bytes:
    """The region of a box in a picture whose size is `whole`."""
    return pack_region(left, bottom, width, height, whole[0], whole[1], 0.0, 0.0, _SOLID_BOX)


def write_triangle(writer: BytesWriter, ax: float, ay: float, bx: float, by: float, cx: float, cy: float) -> None:
    """Write a triangle's region. Its style must have the anchor 0, 0."""
    write_f32_le(writer, ax)
    write_f32_le(writer, ay)
    write_f32_le(writer, bx)
    write_f32_le(writer, by)
    write_f32_le(writer, cx)
    write_f32_le(writer, cy)
    writer.write(_TRIANGLE_END)


def polygon_mesh(points: Sequence[Sequence[float]], outline: float) -> list[bytes]:
    """The triangles that fill a polygon, or else those of an `outline` just inside it."""
    parts = convex_parts(points)
    xs, ys = [float(point[0]) for point in points], [float(point[1]) for point in points]
    twice_area = perimeter = 0.0
    for index in range(len(xs)):
        twice_area += xs[index - 1] * ys[index] - xs[index] * ys[index - 1]
        perimeter += sqrt((xs[index] - xs[index - 1]) ** 2 + (ys[index] - ys[index - 1]) ** 2)
    if 0.0 < outline < min(abs(twice_area) / perimeter, (max(xs) - min(xs)) / 2.0, (max(ys) - min(ys)) / 2.0):
        return _strip(rungs_along(xs, ys, True, _OUTLINE_MITER_LIMIT), 0.0, outline if twice_area > 0.0 else -outline)
    return [_triangle(*part[0], *part[at - 1], *part[at]) for part in parts for at in range(2, len(part))]


def line_mesh(points: Sequence[Sequence[float]], width: float, closed: bool) -> list[bytes]:
    xs, ys = [float(point[0]) for point in points], [float(point[1]) for point in points]
    return _strip(rungs_along(xs, ys, closed, MITER_LIMIT), -width / 2.0, width / 2.0)


def rungs_along(xs: list[float], ys: list[float], closed: bool, miter_limit: float) -> list[Rung]:
    """A rung at each point of a line, and two at a sharp corner. A point that repeats the next is left out."""
    steps: list[Rung] = []  # each at the start of a straight piece, and square to it
    count = len(xs)
    for index in range(count if closed else count - 1):
        x, y, following = xs[index], ys[index], index + 1 if index + 1 < count else 0
        along_x, along_y = xs[following] - x, ys[following] - y
        length = sqrt(along_x * along_x + along_y * along_y)
        if not length <= 1e-6:
            steps.append(Rung(index, x, y, -along_y / length, along_x / length))
    if not steps:
        return steps
    rungs: list[Rung] = []
    for number, step in enumerate(steps):
        before = steps[number - 1] if number > 0 or closed else step
        sum_x, sum_y = before.out_x + step.out_x, before.out_y + step.out_y
        squared = sum_x * sum_x + sum_y * sum_y
        if squared * miter_limit * miter_limit >= 4.0:
            rungs.append(Rung(step.index, step.x, step.y, 2.0 * sum_x / squared, 2.0 * sum_y / squared))
        else:
            rungs.append(Rung(step.index, step.x, step.y, before.out_x, before.out_y))
            rungs.append(step)
    last = steps[-1]
    rungs.append(rungs[0] if closed else Rung(last.index + 1, xs[-1], ys[-1], last.out_x, last.out_y))
    return rungs


def _strip(rungs: list[Rung], right: float, left: float) -> list[bytes]:
    """The triangles between rungs, from one distance to the line's left to another."""
    triangles = []
    for index in range(1, len(rungs)):
        start, end = rungs[index - 1], rungs[index]
        bx, by = start.x + start.out_x * left, start.y + start.out_y * left
        cx, cy = end.x + end.out_x * right, end.y + end.out_y * right
        triangles.append(_triangle(start.x + start.out_x * right, start.y + start.out_y * right, bx, by, cx, cy))
        triangles.append(_triangle(bx, by, cx, cy, end.x + end.out_x * left, end.y + end.out_y * left))
    return triangles


def _triangle(ax: float, ay: float, bx: float, by: float, cx: float, cy: float) -> bytes:
    writer = BytesWriter()
    write_triangle(writer, ax, ay, bx, by, cx, cy)
    return writer.getvalue()
