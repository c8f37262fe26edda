"""Convex shapes, and the narrow phase between them: the separating axis test, swept, and rays against circles."""

from math import sqrt
from typing import final

from stepladder.systems.physics.boxes import INFINITY, SKIN


@final
class Convex:
    """A convex polygon whose corners go anticlockwise, or a circle, which has one corner and a `radius`.

    Side `i` leads from corner `i - 1` to corner `i`, and has an outward normal of length 1.
    """

    __slots__ = ("corners", "radius", "sides")

    def __init__(self, points: list[tuple[float, float]], radius: float) -> None:
        self.corners: list[Corner] = [Corner(x, y) for x, y in points]
        self.radius = radius
        self.sides: list[Side] = []
        last = self.corners[-1]
        for corner in self.corners:
            if corner.x != last.x or corner.y != last.y:
                self.sides.append(Side(last, corner))
            last = corner

    def lowest_along(self, x: float, y: float) -> float:
        """How far back it reaches along a unit vector."""
        lowest = INFINITY
        for corner in self.corners:
            along = corner.x * x + corner.y * y
            if along < lowest:
                lowest = along
        return lowest - self.radius

    def distance_to(self, x: float, y: float) -> float:
        """From a point to the edge, or 0 if the point is inside."""
        nearest, inside = INFINITY, len(self.sides) > 2
        for side in self.sides:
            height = side.height_of(x, y)
            inside = inside and height <= 0.0
            if side.is_beside(x, y):
                nearest = min(nearest, abs(height))
        for corner in self.corners:
            nearest = min(nearest, sqrt((x - corner.x) * (x - corner.x) + (y - corner.y) * (y - corner.y)))
        return 0.0 if inside else max(nearest - self.radius, 0.0)


@final
class Corner:
    __slots__ = ("x", "y")

    def __init__(self, x: float, y: float) -> None:
        self.x = x
        self.y = y


@final
class Side:
    __slots__ = ("length", "normal_x", "normal_y", "x", "y")

    def __init__(self, start: Corner, end: Corner) -> None:
        dx, dy = end.x - start.x, end.y - start.y
        self.x, self.y = start.x, start.y
        self.length = sqrt(dx * dx + dy * dy)
        self.normal_x, self.normal_y = dy / self.length + 0.0, -dx / self.length + 0.0

    def height_of(self, x: float, y: float) -> float:
        """How far a point is outside this side's line."""
        return (x - self.x) * self.normal_x + (y - self.y) * self.normal_y

    def is_beside(self, x: float, y: float) -> bool:
        """Whether the nearest point of the line is between the side's ends."""
        return 0.0 <= (y - self.y) * self.normal_x - (x - self.x) * self.normal_y <= self.length


def box_outline(half_width: float, half_height: float) -> Convex:
    wide, high = max(half_width, 2.0 * SKIN), max(half_height, 2.0 * SKIN)
    return Convex([(-wide, -high), (wide, -high), (wide, high), (-wide, high)], 0.0)


def time_of_contact(moving: list[Convex], still: list[Convex], x: float, y: float, dx: float, dy: float) -> float:
    """When, from 0 to 1, shapes that start at `x`, `y` and move by `dx`, `dy` first overlap others at the origin.

    It is INFINITY if they don't. As with boxes, shapes that only touch don't overlap.
    """
    first = INFINITY
    for one in moving:
        for other in still:
            if not one.sides:
                first = min(first, _circle_meets(one.radius, other, x, y, dx, dy))
            elif not other.sides:
                first = min(first, _circle_meets(other.radius, one, -x, -y, -dx, -dy))
            else:
                first = min(first, _polygons_meet(one, other, x, y, dx, dy))
    return first


def time_to_circle(x: float, y: float, dx: float, dy: float, radius: float) -> float:
    """When, from 0 to 1, a moving point is first inside a circle around the origin; else INFINITY."""
    outside, approach = x * x + y * y - radius * radius, -(x * dx + y * dy)
    if radius <= 0.0 or outside < 0.0:
        return 0.0 if radius > 0.0 else INFINITY
    aside = x * dy - y * dx
    squared = (dx * dx + dy * dy) * radius * radius - aside * aside
    if approach <= 0.0 or squared <= 0.0:
        return INFINITY
    time = outside / (approach + sqrt(squared))
    return time if time <= 1.0 else INFINITY


def _circle_meets(radius: float, other: Convex, x: float, y: float, dx: float, dy: float) -> float:
    """The circle's centre is a point that meets the other shape grown by its radius."""
    reach = radius + other.radius - SKIN
    if other.sides and other.distance_to(x, y) < max(reach, SKIN):
        return 0.0
    first = INFINITY
    for corner in other.corners:
        first = min(first, time_to_circle(x - corner.x, y - corner.y, dx, dy, reach))
    for side in other.sides:
        gap, approach = side.height_of(x, y) - reach, -(dx * side.normal_x + dy * side.normal_y)
        if 0.0 <= gap < approach and side.is_beside(x + dx * gap / approach, y + dy * gap / approach):
            first = min(first, gap / approach)
    return first


def _polygons_meet(one: Convex, other: Convex, x: float, y: float, dx: float, dy: float) -> float:
    """They overlap while no side of either has the whole of the other outside it."""
    entry, leave = 0.0, 1.0
    for _ in range(2):
        for side in other.sides:
            gap = side.height_of(x, y) + one.lowest_along(side.normal_x, side.normal_y) + SKIN
            approach = -(dx * side.normal_x + dy * side.normal_y)
            if approach > 0.0:
                entry = max(entry, gap / approach)
            elif approach < 0.0:
                leave = min(leave, gap / approach)
            elif gap >= 0.0:
                return INFINITY
            if entry >= leave:
                return INFINITY
        one, other, x, y, dx, dy = other, one, -x, -y, -dx, -dy
    return entry
