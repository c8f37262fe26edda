"""Cuts a polygon into convex parts: ear clipping, and then Hertel and Mehlhorn's merging of the triangles."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import isfinite
from numbers import Real
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Polygon: TypeAlias = tuple[Point, ...]

MAX_POINTS = 128


def convex_parts(points: Sequence[Sequence[float]]) -> tuple[Polygon, ...]:
    """The convex parts of a polygon, each anticlockwise. If `points` are no polygon, a ValueError says why."""
    try:
        return _convex_parts(tuple(map(tuple, points)))
    except TypeError:
        raise ValueError(_not_pairs(points)) from None


@lru_cache(1024)
def _convex_parts(points: Polygon) -> tuple[Polygon, ...]:
    if len(points) > MAX_POINTS:
        raise ValueError(f"there are {len(points)} points; a polygon may have up to {MAX_POINTS}")
    if not all(len(each) == 2 and all(isinstance(n, Real) and isfinite(n) for n in each) for each in points):
        raise ValueError(_not_pairs(points))
    ring = _corners([(float(x), float(y)) for x, y in points])
    if len(ring) < 3:
        raise ValueError("the points enclose nothing; a polygon needs three that are not in one line")
    _check_is_simple(ring)
    if sum(_turn(ring[0], a, b) for a, b in _edges(ring)) < 0.0:
        ring.reverse()
    return (tuple(ring),) if _is_convex(ring) else tuple(map(tuple, _merged(_triangles(ring))))


def _not_pairs(points: object) -> str:
    return f"points is {points!r}; it must be pairs of numbers, as in [(-8, -8), (8, -8), (0, 8)]"


def _turn(a: Point, b: Point, c: Point) -> float:
    """Above 0 if going from `a` by `b` to `c` turns left."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def _edges(ring: list[Point]) -> list[tuple[Point, Point]]:
    return [(ring[at - 1], ring[at]) for at in range(len(ring))]


def _is_convex(ring: list[Point]) -> bool:
    return all(_turn(ring[at - 2], ring[at - 1], ring[at]) >= 0.0 for at in range(len(ring)))


def _corners(points: list[Point]) -> list[Point]:
    """Without the points that repeat the last, or lie in line with their neighbours."""
    ring = list(points)
    while flat := [
        at - 1 for at in range(len(ring)) if len(ring) > 2 and not _turn(ring[at - 2], ring[at - 1], ring[at])
    ]:
        del ring[flat[0]]
    return ring


def _check_is_simple(ring: list[Point]) -> None:
    for (a, b), (c, d) in combinations(_edges(ring), 2):
        if _turn(a, b, c) * _turn(a, b, d) < 0.0 and _turn(c, d, a) * _turn(c, d, b) < 0.0:
            raise ValueError(f"the side from {a} to {b} crosses that from {c} to {d}; list the points in order")


def _triangles(ring: list[Point]) -> list[list[Point]]:
    triangles = []
    while len(ring) > 2:
        corners = ((at - 1, [ring[at - 2], ring[at - 1], ring[at]]) for at in range(len(ring)))
        at, ear = next((each for each in corners if _is_ear(each[1], ring)), (0, []))
        if not ear:
            raise ValueError("the polygon touches itself; move its points apart")
        triangles.append(ear)
        del ring[at]
        ring = _corners(ring)
    return triangles


def _is_ear(corner: list[Point], ring: list[Point]) -> bool:
    sides = _edges(corner)
    others = (point for point in ring if point not in corner)
    return _turn(*corner) > 0.0 and not any(all(_turn(a, b, point) >= 0.0 for a, b in sides) for point in others)


def _merged(triangles: list[list[Point]]) -> list[list[Point]]:
    """Each joins the parts with which it shares a side, as long as the result is convex."""
    parts: list[list[Point]] = []
    for part in triangles:
        for other in parts[:]:
            for a, b in _edges(part):
                if (b, a) in _edges(other) and _is_convex(joined := _from(part, b)[:-1] + _from(other, a)[:-1]):
                    part = joined
                    parts.remove(other)
                    break
        parts.append(part)
    return [_corners(part) for part in parts]


def _from(ring: list[Point], first: Point) -> list[Point]:
    at = ring.index(first)
    return ring[at:] + ring[:at]
