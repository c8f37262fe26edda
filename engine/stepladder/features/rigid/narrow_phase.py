"""The narrow phase: the separating axis test, clipping, and conservative advancement for what moves fast.

A manifold is a plane between two shapes, which neither may cross in this step. Of the planes that lie between them
now, the best is the one that they would cross least. So a box that slides past a corner doesn't catch on it.
"""

from math import sqrt
from typing import Final

from stepladder.features.rigid.fixture import MARGIN, SMOOTH, Edge, Fixture
from stepladder.features.rigid.manifold import Manifold

_GRAZE: Final = 0.2  # pixels of overlap with which a plane still counts as lying between two shapes
_PREFERENCE: Final = 0.005  # pixels by which the second shape's side must be better, so that the choice is steady
_CORNER_SLACK: Final = 0.01  # of a cosine
_LOOK_AHEAD: Final = 2.0  # steps
_MAX_ADVANCES: Final = 12
_FAR: Final = 1e12


def find_manifold(manifold: Manifold, a: Fixture, b: Fixture, seconds: float) -> bool:
    """Fill in the manifold of two fixtures, if they meet within a step. Only `a` may be a segment."""
    dx, dy = (b.body.vx - a.body.vx) * seconds, (b.body.vy - a.body.vy) * seconds
    margin, time = MARGIN + a.body.slack + b.body.slack, 0.0
    if a.is_segment and a.edges[0].height_of(b.x, b.y) < 0.0:
        return False
    for _ in range(_MAX_ADVANCES):
        manifold.count, manifold.shift_x, manifold.shift_y = 0, dx * time, dy * time
        if b.radius > 0.0:
            _circle(manifold, a, b, 1.0, dx, dy, margin)
        elif a.radius > 0.0:
            _circle(manifold, b, a, -1.0, -dx, -dy, margin)
        else:
            _polygons(manifold, a, b, dx, dy, margin)
        if manifold.gap <= margin:
            return manifold.count > 0
        closing = -(dx * manifold.normal_x + dy * manifold.normal_y)
        if closing * (1.0 - time) <= manifold.gap - margin:
            return False
        time = min(time + manifold.gap / closing, 1.0)
    return False


def _polygons(manifold: Manifold, a: Fixture, b: Fixture, dx: float, dy: float, margin: float) -> None:
    shift_x, shift_y = manifold.shift_x, manifold.shift_y
    best, best_score, best_gap, is_of_b, beyond_corner = a.edges[0], -_FAR * _FAR, 0.0, False, -_FAR
    for edge in a.edges:
        gap = _gap(edge, b, shift_x, shift_y)
        if gap > margin:
            manifold.gap, manifold.normal_x, manifold.normal_y = gap, edge.normal_x, edge.normal_y
            return
        score = _score(gap, dx * edge.normal_x + dy * edge.normal_y)
        if score > best_score:
            best, best_score, best_gap = edge, score, gap
        if a.is_segment:
            break
    best_score += _PREFERENCE
    for edge in b.edges:
        gap = _gap(edge, a, -shift_x, -shift_y)
        if gap > margin:
            manifold.gap, manifold.normal_x, manifold.normal_y = gap, -edge.normal_x, -edge.normal_y
            return
        if a.is_segment and not _is_within_corner(a, -edge.normal_x, -edge.normal_y):
            if _corner_towards(a, -edge.normal_x, -edge.normal_y) != SMOOTH:
                beyond_corner = max(beyond_corner, gap)
            continue
        score = _score(gap, -dx * edge.normal_x - dy * edge.normal_y)
        if score > best_score:
            best, best_score, best_gap, is_of_b = edge, score, gap, True
    manifold.gap = best_gap
    if best_gap < -_GRAZE and beyond_corner > best_gap + _GRAZE:
        return  # it lies against the next segment
    side = -1.0 if is_of_b else 1.0
    manifold.normal_x, manifold.normal_y = best.normal_x * side, best.normal_y * side
    would_cross = best_gap + dx * manifold.normal_x + dy * manifold.normal_y < -_GRAZE
    if is_of_b:
        _clip(manifold, best, a.edges[0] if a.is_segment else _facing(a, best), True, would_cross)
    else:
        _clip(manifold, best, _facing(b, best), False, would_cross)


def _gap(edge: Edge, polygon: Fixture, shift_x: float, shift_y: float) -> float:
    """How far a polygon, moved by the shift, is outside an edge's line."""
    x, y, least = edge.normal_x, edge.normal_y, _FAR
    for corner in polygon.edges:
        height = corner.x * x + corner.y * y
        if height < least:
            least = height
    return least + (shift_x - edge.x) * x + (shift_y - edge.y) * y


def _score(gap: float, parting: float) -> float:
    return gap + min(parting, 0.0) if gap > -_GRAZE else gap - 1e6


def _corner_towards(segment: Fixture, x: float, y: float) -> float:
    front = segment.edges[0]
    return segment.end_corner if y * front.normal_x - x * front.normal_y > 0.0 else segment.start_corner


def _is_within_corner(segment: Fixture, x: float, y: float) -> bool:
    """Whether a normal lies between a segment's own and that of the next one, round an outer corner."""
    front = segment.edges[0]
    return x * front.normal_x + y * front.normal_y >= _corner_towards(segment, x, y) - _CORNER_SLACK


def _facing(polygon: Fixture, reference: Edge) -> Edge:
    best, least = reference, _FAR
    for edge in polygon.edges:
        alike = edge.normal_x * reference.normal_x + edge.normal_y * reference.normal_y
        if alike < least:
            best, least = edge, alike
    return best


def _clip(manifold: Manifold, reference: Edge, incident: Edge, is_of_b: bool, would_cross: bool) -> None:
    """The points are the ends of the part of the incident edge that lies over the reference edge."""
    shift_x, shift_y = manifold.shift_x, manifold.shift_y
    own_x, own_y = (0.0, 0.0) if is_of_b else (shift_x, shift_y)  # the incident edge's shift, and then the other's
    other_x, other_y = shift_x - own_x, shift_y - own_y
    x, y, dx, dy = incident.x + own_x, incident.y + own_y, incident.end_x - incident.x, incident.end_y - incident.y
    start, height = reference.distance_along(x - other_x, y - other_y), reference.height_of(x - other_x, y - other_y)
    span = dy * reference.normal_x - dx * reference.normal_y
    rise = dx * reference.normal_x + dy * reference.normal_y
    low, high = max(min(start, start + span), 0.0), min(max(start, start + span), reference.length)
    if low < high and abs(span) > 1e-6:
        first, second = (low - start) / span, (high - start) / span
        manifold.add(x + dx * first, y + dy * first, height + rise * first)
        manifold.add(x + dx * second, y + dy * second, height + rise * second)
    elif abs(span) <= 1e-6 and (low <= high or would_cross):
        end = 1.0 if rise < 0.0 else 0.0
        manifold.add(x + dx * end, y + dy * end, height + rise * end)
    elif would_cross:  # corner to corner
        end = 1.0 if (start <= 0.0) == (span > 0.0) else 0.0
        manifold.add(x + dx * end, y + dy * end, height + rise * end)


def _circle(
    manifold: Manifold, shape: Fixture, circle: Fixture, side: float, dx: float, dy: float, margin: float
) -> None:
    """`side` is 1 if the circle is the second fixture, and -1 if it is the first."""
    x, y = circle.x + manifold.shift_x * side, circle.y + manifold.shift_y * side
    reach, corner_x, corner_y = circle.radius + shape.radius, shape.x, shape.y
    normal_x, normal_y, height, is_at_corner = 0.0, 1.0, 0.0, True
    if shape.edges:
        nearest, height = shape.edges[0], -_FAR
        for edge in shape.edges:
            if edge.height_of(x, y) > height:
                nearest, height = edge, edge.height_of(x, y)
            if shape.is_segment:
                break
        along, normal_x, normal_y = nearest.distance_along(x, y), nearest.normal_x, nearest.normal_y
        corner_x, corner_y = (nearest.x, nearest.y) if along < 0.0 else (nearest.end_x, nearest.end_y)
        is_at_corner = (height > 0.0 or shape.is_segment) and not 0.0 <= along <= nearest.length
    manifold.gap = height - reach
    if is_at_corner:
        x_off, y_off = x - corner_x, y - corner_y
        distance = sqrt(x_off * x_off + y_off * y_off)
        manifold.gap = distance - reach
        if manifold.gap > margin or not shape.is_segment or _corner_towards(shape, x_off, y_off) != SMOOTH:
            if manifold.gap <= margin and x_off * dx + y_off * dy < 0.0:  # perhaps it only grazes the corner
                time = min(-(x_off * dx + y_off * dy) / (dx * dx + dy * dy + 1e-18), _LOOK_AHEAD)
                near_x, near_y = x_off + dx * time, y_off + dy * time
                least = sqrt(near_x * near_x + near_y * near_y)
                if least > reach - _GRAZE:
                    x_off, y_off, distance = near_x, near_y, least
            if distance > 1e-9:
                normal_x, normal_y = x_off / distance, y_off / distance
            height = (x - corner_x) * normal_x + (y - corner_y) * normal_y
            if manifold.gap <= margin and shape.is_segment and not _is_within_corner(shape, normal_x, normal_y):
                return
    manifold.normal_x, manifold.normal_y = normal_x * side, normal_y * side
    if side < 0.0:
        x, y = circle.x, circle.y
    manifold.add(x - normal_x * circle.radius, y - normal_y * circle.radius, height - reach)
