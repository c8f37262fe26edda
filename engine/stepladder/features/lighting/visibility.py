"""The visibility polygon of a point among edges, cut into patches that can be drawn and tested.

Each quarter of the view is a span buffer. There a ray is (1, slope), with slopes from -1 to 1, and the inverse of the
distance to an edge is linear in the slope. So the nearest edge is an upper envelope of lines, and edges may cross.
It takes only arithmetic and a square root, which are the same on every platform.
"""

from bisect import bisect_right
from functools import lru_cache
from math import sqrt
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from stepladder.features.lighting.edges import Edge

Point: TypeAlias = tuple[float, float]

Patch: TypeAlias = tuple[Point, Point, Point, Point, bool]
"""Two triangles, of the first three corners and of the last three, and whether they are inside a wall.

Inside a wall, light fades from the first two corners to nothing at the last two.
"""

# The first and last slope, then the inverse distance at slope 0 and its gradient, and the edge.
_Span: TypeAlias = tuple[float, float, float, float, Edge | None]

_QUARTERS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_TINY = 1e-9
_LIFT = 0.01  # pixels by which a light that lies exactly on a face is moved off it
_last_slope = itemgetter(1)


class _Side(NamedTuple):
    """One side of the polygon, counter-clockwise. With no `edge`, it is where the light's reach ends."""

    start: Point
    end: Point
    edge: Edge | None


def facing(edges: list[Edge], x: float, y: float, reach: float) -> tuple[Edge, ...]:
    """The edges that are within `reach` of a point along both axes, and don't have their backs to it."""
    left, bottom, right, top = x - reach, y - reach, x + reach, y + reach
    found = []
    for edge in edges:
        x0, y0, x1, y1 = edge[:4]
        if (x0 < left and x1 < left) or (x0 > right and x1 > right):
            continue
        if (y0 < bottom and y1 < bottom) or (y0 > top and y1 > top):
            continue
        if (x0 - x) * (y1 - y) - (y0 - y) * (x1 - x) > -_TINY:
            found.append(edge)
    return tuple(found)


@lru_cache(maxsize=256)
def lit_patches(x: float, y: float, reach: float, depth: float, edges: tuple[Edge, ...]) -> tuple[Patch, ...]:
    """What a light reaches within a square of `reach` each way: the open space, and `depth` pixels of each wall."""
    x, y = _off_the_faces(x, y, edges)
    sides = _polygon(x, y, reach, edges)
    patches: list[Patch] = []
    light = (x, y)
    for index, (start, end, edge) in enumerate(sides):
        # A wedge is cut where a shorter neighbour ends, since a T-junction would leave stray pixels along the seam.
        near_start = _nearer(light, start, sides[index - 1].end)
        near_end = _nearer(light, end, sides[(index + 1) % len(sides)].start)
        patches.append((light, light, near_start, near_end, False))
        if near_start != start or near_end != end:
            patches.append((near_start, near_end, start, end, False))
        if edge is not None and depth > 0:
            patches += _wall_face(start, end, edge, depth)
    return tuple(patches)


def _off_the_faces(x: float, y: float, edges: tuple[Edge, ...]) -> Point:
    lifted_x, lifted_y = x, y
    for x0, y0, x1, y1, inward_x, inward_y, _, _, _ in edges:
        x0, y0, x1, y1 = x0 - x, y0 - y, x1 - x, y1 - y
        if x0 * y1 - y0 * x1 < _TINY and x0 * x1 + y0 * y1 <= 0:
            lifted_x, lifted_y = lifted_x - inward_x * _LIFT, lifted_y - inward_y * _LIFT
    return lifted_x, lifted_y


def _polygon(x: float, y: float, reach: float, edges: tuple[Edge, ...]) -> list[_Side]:
    sides: list[_Side] = []
    relative = [(edge[0] - x, edge[1] - y, edge[2] - x, edge[3] - y, edge) for edge in edges]
    relative.sort(key=lambda row: abs(row[0] + row[2]) + abs(row[1] + row[3]))  # near ones first, which hide the most
    for cos, sin in _QUARTERS:
        spans: list[_Span] = [(-1.0, 1.0, 1.0 / reach, 0.0, None)]
        for x0, y0, x1, y1, wall in relative:
            ahead_0, ahead_1 = x0 * cos + y0 * sin, x1 * cos + y1 * sin
            if ahead_0 <= 0 and ahead_1 <= 0:
                continue
            aside_0, aside_1 = y0 * cos - x0 * sin, y1 * cos - x1 * sin
            first = aside_0 / ahead_0 if ahead_0 > 0 and aside_0 > -ahead_0 else -1.0
            last = aside_1 / ahead_1 if ahead_1 > 0 and aside_1 < ahead_1 else 1.0
            if first < last and (cross := x0 * y1 - y0 * x1) > _TINY:
                _insert(spans, first, last, (aside_1 - aside_0) / cross, (ahead_0 - ahead_1) / cross, wall)
        for first, last, base, gradient, edge in spans:
            if last - first > _TINY:
                to_start, to_end = 1.0 / (base + gradient * first), 1.0 / (base + gradient * last)
                start = (x + (cos - sin * first) * to_start, y + (sin + cos * first) * to_start)
                end = (x + (cos - sin * last) * to_end, y + (sin + cos * last) * to_end)
                if edge is not None and sides and sides[-1].edge is edge and _same(sides[-1].end, start):
                    start = sides.pop().start
                elif sides and _same(sides[-1].end, start):
                    start = sides[-1].end
                sides.append(_Side(start, end, edge))
    return sides


def _insert(spans: list[_Span], first: float, last: float, base: float, gradient: float, edge: Edge) -> None:
    """Put an edge into the span buffer, wherever it is nearer than what is there."""
    index = bisect_right(spans, first, key=_last_slope)
    while index < len(spans) and spans[index][0] < last:
        old_first, old_last, old_base, old_gradient, old_edge = spans[index]
        low, high = old_first if old_first > first else first, old_last if old_last < last else last
        lead_low = base - old_base + (gradient - old_gradient) * low
        lead_high = base - old_base + (gradient - old_gradient) * high
        if lead_low <= 0 and lead_high <= 0:
            index += 1
            continue
        if lead_low < 0 or lead_high < 0:
            crossing = low + (high - low) * lead_low / (lead_low - lead_high)
            low, high = (crossing, high) if lead_low < 0 else (low, crossing)
        pieces: list[_Span] = [(old_first, low, old_base, old_gradient, old_edge)] if low > old_first else []
        pieces.append((low, high, base, gradient, edge))
        if high < old_last:
            pieces.append((high, old_last, old_base, old_gradient, old_edge))
        spans[index : index + 1] = pieces
        index += len(pieces)


def _wall_face(start: Point, end: Point, edge: Edge, depth: float) -> list[Patch]:
    x0, y0, x1, y1, inward_x, inward_y, start_thickness, end_thickness, corner = edge
    length = sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))
    along_x, along_y = (x1 - x0) / length, (y1 - y0) / length
    inner = []
    for x, y in (start, end):
        share = ((x - x0) * along_x + (y - y0) * along_y) / length
        inward = min(depth, start_thickness + (end_thickness - start_thickness) * share)
        inner.append((x + inward_x * inward, y + inward_y * inward))
    patches = [(start, end, inner[0], inner[1], True)]
    if corner and _same(end, (x1, y1)):
        onward = min(depth, corner)
        patches.append((end, end, inner[1], (x1 + along_x * onward, y1 + along_y * onward), True))
    return patches


def _same(one: Point, other: Point) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) < 1e-6


def _nearer(origin: Point, one: Point, other: Point) -> Point:
    """Of two points on one ray, the nearer to its origin."""
    x, y = origin
    if one is other or abs(one[0] - x) + abs(one[1] - y) < abs(other[0] - x) + abs(other[1] - y) + 1e-6:
        return one
    return other
