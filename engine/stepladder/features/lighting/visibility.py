"""The visibility polygon of a point among edges, cut into patches that can be drawn and tested.

Each quarter of the view is a span buffer. There a ray is (1, slope), with slopes from -1 to 1, and the inverse of the
distance to an edge is linear in the slope. So the nearest edge is an upper envelope of lines, and edges may cross.
It takes only arithmetic and a square root, which are the same on every platform.
"""

from math import sqrt
from typing import Final, final

from stepladder.features.lighting.edges import Edge
from stepladder.scenes.light_patch import LightPatch

_TINY: Final = 1e-9
_SAME: Final = 1e-6  # pixels within which two points count as one
_LIFT: Final = 0.01  # pixels by which a light that lies exactly on a face is moved off it


@final
class _Span:
    """The slopes from `first` to `last`, over which the inverse distance to `edge` is `base + gradient * slope`."""

    __slots__ = ("base", "edge", "first", "gradient", "last")

    def __init__(self, first: float, last: float, base: float, gradient: float, edge: Edge | None) -> None:
        self.first = first
        self.last = last
        self.base = base
        self.gradient = gradient
        self.edge = edge


@final
class _Side:
    """One side of the polygon, counter-clockwise. With no `edge`, it is where the light's reach ends."""

    __slots__ = ("edge", "x0", "x1", "y0", "y1")

    def __init__(self, x0: float, y0: float, x1: float, y1: float, edge: Edge | None) -> None:
        self.x0 = x0
        self.y0 = y0
        self.x1 = x1
        self.y1 = y1
        self.edge = edge


def lit_patches(x: float, y: float, reach: float, depth: float, edges: list[Edge]) -> list[LightPatch]:
    """What a light reaches within a square of `reach` each way: the open space, and `depth` pixels of each wall."""
    edges = _facing(edges, x, y, reach)
    x, y = _off_the_faces(x, y, edges)
    sides = _polygon(x, y, reach, edges)
    patches: list[LightPatch] = []
    for index, side in enumerate(sides):
        # A wedge is cut where a shorter neighbour ends, since a T-junction would leave stray pixels along the seam.
        before, after = sides[index - 1], sides[(index + 1) % len(sides)]
        x0, y0, x1, y1 = side.x0, side.y0, side.x1, side.y1
        if not abs(x0 - x) + abs(y0 - y) < abs(before.x1 - x) + abs(before.y1 - y) + _SAME:
            x0, y0 = before.x1, before.y1
        if not abs(x1 - x) + abs(y1 - y) < abs(after.x0 - x) + abs(after.y0 - y) + _SAME:
            x1, y1 = after.x0, after.y0
        patches.append(LightPatch(x, y, x, y, x0, y0, x1, y1, False))
        if x0 != side.x0 or y0 != side.y0 or x1 != side.x1 or y1 != side.y1:
            patches.append(LightPatch(x0, y0, x1, y1, side.x0, side.y0, side.x1, side.y1, False))
        edge = side.edge
        if edge is not None and depth > 0.0:
            _add_wall_face(patches, side, edge, depth)
    return patches


def _facing(edges: list[Edge], x: float, y: float, reach: float) -> list[Edge]:
    """The edges that are within `reach` of a point along both axes, and don't have their backs to it."""
    left, bottom, right, top = x - reach, y - reach, x + reach, y + reach
    found = []
    for edge in edges:
        x0, x1 = edge.x0, edge.x1
        if (x0 < left and x1 < left) or (x0 > right and x1 > right):
            continue
        y0, y1 = edge.y0, edge.y1
        if (y0 < bottom and y1 < bottom) or (y0 > top and y1 > top):
            continue
        if (x0 - x) * (y1 - y) - (y0 - y) * (x1 - x) > -_TINY:
            found.append(edge)
    return found


def _off_the_faces(x: float, y: float, edges: list[Edge]) -> tuple[float, float]:
    lifted_x, lifted_y = x, y
    for edge in edges:
        x0, y0, x1, y1 = edge.x0 - x, edge.y0 - y, edge.x1 - x, edge.y1 - y
        if x0 * y1 - y0 * x1 < _TINY and x0 * x1 + y0 * y1 <= 0.0:
            lifted_x, lifted_y = lifted_x - edge.inward_x * _LIFT, lifted_y - edge.inward_y * _LIFT
    return lifted_x, lifted_y


def _polygon(x: float, y: float, reach: float, edges: list[Edge]) -> list[_Side]:
    distances = [abs((edge.x0 - x) + (edge.x1 - x)) + abs((edge.y0 - y) + (edge.y1 - y)) for edge in edges]
    edges = [edges[index] for index in sorted(range(len(edges)), key=distances.__getitem__)]  # near ones hide the most
    sides: list[_Side] = []
    for cos, sin in ((1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)):
        for span in _quarter(x, y, reach, edges, cos, sin):
            first, last, edge = span.first, span.last, span.edge
            if last - first <= _TINY:
                continue
            to_start, to_end = 1.0 / (span.base + span.gradient * first), 1.0 / (span.base + span.gradient * last)
            x0, y0 = x + (cos - sin * first) * to_start, y + (sin + cos * first) * to_start
            x1, y1 = x + (cos - sin * last) * to_end, y + (sin + cos * last) * to_end
            if sides:
                before = sides[-1]
                if abs(before.x1 - x0) + abs(before.y1 - y0) < _SAME:
                    if edge is not None and before.edge is edge:
                        before.x1, before.y1 = x1, y1
                        continue
                    x0, y0 = before.x1, before.y1
            sides.append(_Side(x0, y0, x1, y1, edge))
    return sides


def _quarter(x: float, y: float, reach: float, edges: list[Edge], cos: float, sin: float) -> list[_Span]:
    """The span buffer of the quarter that lies in the direction (cos, sin)."""
    spans = [_Span(-1.0, 1.0, 1.0 / reach, 0.0, None)]
    for edge in edges:
        x0, y0, x1, y1 = edge.x0 - x, edge.y0 - y, edge.x1 - x, edge.y1 - y
        ahead_0, ahead_1 = x0 * cos + y0 * sin, x1 * cos + y1 * sin
        if ahead_0 <= 0.0 and ahead_1 <= 0.0:
            continue
        aside_0, aside_1 = y0 * cos - x0 * sin, y1 * cos - x1 * sin
        first = aside_0 / ahead_0 if ahead_0 > 0.0 and aside_0 > -ahead_0 else -1.0
        last = aside_1 / ahead_1 if ahead_1 > 0.0 and aside_1 < ahead_1 else 1.0
        if first < last and (cross := x0 * y1 - y0 * x1) > _TINY:
            _insert(spans, first, last, (aside_1 - aside_0) / cross, (ahead_0 - ahead_1) / cross, edge)
    return spans


def _insert(spans: list[_Span], first: float, last: float, base: float, gradient: float, edge: Edge) -> None:
    """Put an edge into the span buffer, wherever it is nearer than what is there."""
    index, end = 0, len(spans)
    while index < end:  # `bisect` would box each slope that it compares
        middle = (index + end) >> 1
        if first < spans[middle].last:
            end = middle
        else:
            index = middle + 1
    while index < len(spans):
        old = spans[index]
        old_first, old_last = old.first, old.last
        if old_first >= last:
            break
        low, high = old_first if old_first > first else first, old_last if old_last < last else last
        lead_low = base - old.base + (gradient - old.gradient) * low
        lead_high = base - old.base + (gradient - old.gradient) * high
        if lead_low > 0.0 or lead_high > 0.0:
            if lead_low < 0.0 or lead_high < 0.0:
                crossing = low + (high - low) * lead_low / (lead_low - lead_high)
                low, high = (crossing, high) if lead_low < 0.0 else (low, crossing)
            if low > old_first:
                old.last = low
                index += 1
                spans.insert(index, _Span(low, high, base, gradient, edge))
            else:
                spans[index] = _Span(low, high, base, gradient, edge)
            if high < old_last:
                index += 1
                spans.insert(index, _Span(high, old_last, old.base, old.gradient, old.edge))
        index += 1


def _add_wall_face(patches: list[LightPatch], side: _Side, edge: Edge, depth: float) -> None:
    wide, high = edge.x1 - edge.x0, edge.y1 - edge.y0
    length = sqrt(wide * wide + high * high)
    along_x, along_y = wide / length, high / length
    x0, y0, x1, y1 = side.x0, side.y0, side.x1, side.y1
    start = min(depth, _thickness(edge, ((x0 - edge.x0) * along_x + (y0 - edge.y0) * along_y) / length))
    end = min(depth, _thickness(edge, ((x1 - edge.x0) * along_x + (y1 - edge.y0) * along_y) / length))
    inner_x0, inner_y0 = x0 + edge.inward_x * start, y0 + edge.inward_y * start
    inner_x1, inner_y1 = x1 + edge.inward_x * end, y1 + edge.inward_y * end
    patches.append(LightPatch(x0, y0, x1, y1, inner_x0, inner_y0, inner_x1, inner_y1, True))
    if edge.corner != 0.0 and abs(x1 - edge.x1) + abs(y1 - edge.y1) < _SAME:
        onward = min(depth, edge.corner)
        onward_x, onward_y = edge.x1 + along_x * onward, edge.y1 + along_y * onward
        patches.append(LightPatch(x1, y1, x1, y1, inner_x1, inner_y1, onward_x, onward_y, True))


def _thickness(edge: Edge, share: float) -> float:
    return edge.start_thickness + (edge.end_thickness - edge.start_thickness) * share
