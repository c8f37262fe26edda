"""Builds the fields of Waypoints from a level object: its polyline, a path property, or Arcade's properties.

If Arcade's bounds were written for the map enlarged or shrunk by 2 or 4, that is worked out from where the objects are.
On a track, which is a long, thin rectangle, the entity keeps its own size.
"""

from collections.abc import Iterable, Mapping
from math import inf
from typing import Any

from stepladder.content.building.naming_conventions import normalize_name
from stepladder.content.model.level import LevelObject, ObjectRef, Point, Value

PATH_NAMES = frozenset({"path", "patrol", "route", "points", "waypoints", "waypoints.points"})
_ARCADE_AXES = (("change_x", "boundary_left", "boundary_right"), ("change_y", "boundary_bottom", "boundary_top"))
ARCADE_NAMES = frozenset(name for axis in _ARCADE_AXES for name in axis)
_ARCADE_RATE = 60  # Arcade's change_x and change_y are in pixels a frame

Vector = tuple[float, float]


def is_path_name(name: str) -> bool:
    return normalize_name(name) in PATH_NAMES


def path_from_shape(item: LevelObject) -> dict[str, Any]:
    """The fields of Waypoints that follow a polyline, or loop round a polygon."""
    return {"points": item.shape.points} | ({"mode": "loop"} if item.shape.kind == "polygon" else {})


def path_from_property(value: Value, start: Vector, objects: Mapping[int | str, LevelObject]) -> dict[str, Any] | None:
    """The path that a property gives: a polyline that it refers to, or points to visit from `start`.

    None if the value is neither.
    """
    points = [start]
    for waypoint in value if isinstance(value, list) else [value]:
        target = objects.get(waypoint.id) if isinstance(waypoint, ObjectRef) else None
        if target and target.shape.points:
            return path_from_shape(target)
        if target:
            points.append((target.shape.x, target.shape.y))
        elif isinstance(waypoint, Point):
            points.append((waypoint.x, waypoint.y))
        elif waypoint is not None:
            return None
    return {"points": points} if len(points) > 1 else {}


def arcade_scale(objects: Iterable[LevelObject]) -> float:
    """Guess the map pixels per Arcade pixel. Arcade games often scale a map, and give boundaries in scaled pixels.

    It is the first likely scale at which every object lies within its own boundaries.
    """
    spans = [
        (numbers.get(low, -inf), (item.shape.x, item.shape.y)[axis], numbers.get(high, inf))
        for item, numbers in ((item, _numbers(item)) for item in objects)
        for axis, (_, low, high) in enumerate(_ARCADE_AXES)
        if low in numbers or high in numbers
    ]
    fitting = (s for s in (1, 2, 4, 0.5, 0.25) if all(low * s <= at <= high * s for low, at, high in spans))
    return next(fitting, 1)


def path_from_arcade_properties(item: LevelObject, start: Vector, size: Vector, scale: float) -> dict[str, Any]:
    """The path of a moving platform that has Arcade's `change_x`, `boundary_left` and similar properties."""
    numbers = {name: number * scale for name, number in _numbers(item).items()}
    for axis, (change, low, high) in enumerate(_ARCADE_AXES):
        if numbers.get(change) and (low in numbers or high in numbers):
            half = size[axis] / 2
            first = numbers[low] + half if low in numbers else start[axis]
            last = numbers[high] - half if high in numbers else start[axis]
            points = [(start[0], end) if axis else (end, start[1]) for end in (first, last)]
            speed = abs(numbers[change]) * _ARCADE_RATE
            return {"points": points, "speed": speed, "target": int(numbers[change] > 0)}
    return {}


def path_from_track(item: LevelObject, tile_size: float) -> dict[str, Any]:
    """The path of a lift that has a `speed` and is drawn as its track: a long, thin rectangle."""
    left, bottom, right, top = item.shape.bounds()
    thin, long = sorted((right - left, top - bottom))
    if item.cell or "speed" not in item.properties or thin > tile_size / 4 or long < 2 * tile_size:
        return {}
    x, y = item.shape.x, item.shape.y
    return {"points": [(left, y), (right, y)] if right - left == long else [(x, bottom), (x, top)]}


def _numbers(item: LevelObject) -> dict[str, float]:
    given = item.properties.items()
    return {name: value for name, value in given if name in ARCADE_NAMES and isinstance(value, int | float)}
