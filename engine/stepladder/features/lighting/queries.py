"""Asks how brightly a point or a box is lit. The falloff here is the light shader's."""

from collections.abc import Iterable, Iterator
from math import inf, sqrt
from typing import TypeAlias

from stepladder.components.motion import Position
from stepladder.components.projection import Projection
from stepladder.components.sprite import Sprite
from stepladder.core.errors import StepladderError
from stepladder.core.store import validate
from stepladder.core.world import World
from stepladder.features.lighting.components import Light
from stepladder.features.lighting.shadows import patches_of
from stepladder.features.lighting.visibility import Patch, Point
from stepladder.systems.physics.spatial_queries import check_box

_Box: TypeAlias = tuple[float, float, float, float]  # left, bottom, right, top
_Vertex: TypeAlias = tuple[float, float, float]  # x, y, and from 1 in the open to 0 deep in a wall

_PADDING = 1e-6  # pixels; a point is a tiny box, so it can't fall between two patches


def is_lit(
    world: World,
    x: float,
    y: float,
    width: float = 0.0,
    height: float = 0.0,
    *,
    light: int | None = None,
    threshold: float = 0.125,
) -> bool:
    """Whether a Light shines on a point, or on any part of a box centred on it. `light` asks about one entity's alone.

    `threshold` is the least `light_level` that counts. The default is the faintest that always shows in the picture.
    """
    if not 0 < threshold <= 1:
        raise StepladderError(f"is_lit: threshold is {threshold}; it must be above 0 and at most 1")
    check_box("is_lit", x, y, width, height, None)
    return any(level >= threshold for level in _levels(world, x, y, width, height, light, threshold))


def light_level(
    world: World, x: float, y: float, width: float = 0.0, height: float = 0.0, *, light: int | None = None
) -> float:
    """The brightness, from 0 to 1, of the strongest Light at a point, or at the best-lit part of a box centred on it.

    `light` asks about one entity's alone. Flicker, colour and the Ambient light are left out.
    """
    check_box("light_level", x, y, width, height, None)
    return max(_levels(world, x, y, width, height, light, 0.0), default=0.0)


def _levels(
    world: World, x: float, y: float, width: float, height: float, only: int | None, least: float
) -> Iterator[float]:
    """Yield levels that are found within the box, among them the highest if that is `least` or more."""
    projection = world.find_resource(Projection)
    isometric = projection if projection and projection.is_isometric else None
    wide, high = width / 2 + _PADDING, height / 2 + _PADDING
    box = left, bottom, right, top = x - wide, y - high, x + wide, y + high
    outline = _in_picture([(left, bottom, 1.0), (right, bottom, 1.0), (right, top, 1.0), (left, top, 1.0)], isometric)
    for entity, (position, light) in world.query(Position, Light):
        if only is not None and entity != only:
            continue
        if not (0 <= light.radius < inf and 0 <= light.wall_depth < inf):
            validate(entity, light)
        centre = _centre(world, entity, position, light, isometric)
        if not (light.radius > 0 and light.intensity > 0):
            continue
        unshadowed = _brightest(outline, centre, light)
        if unshadowed <= 0 or unshadowed < least:
            continue
        if not light.shadows:
            yield unshadowed
            continue
        for patch in _near(patches_of(world, entity, light, centre, isometric, lambda at: (at.x, at.y)), box):
            for polygon in _parts_within(patch, box):
                yield _brightest(_in_picture(polygon, isometric), centre, light)


def _centre(world: World, entity: int, position: Position, light: Light, isometric: Projection | None) -> Point:
    x, y = isometric.to_picture(position.x, position.y) if isometric else (position.x, position.y)
    sprite = world.find(entity, Sprite) if light.offset_x else None
    return x - light.offset_x if sprite and sprite.flip_x else x + light.offset_x, y + light.offset_y


def _in_picture(polygon: list[_Vertex], isometric: Projection | None) -> list[_Vertex]:
    return [(*isometric.to_picture(x, y), fade) for x, y, fade in polygon] if isometric else polygon


def _near(patches: Iterable[Patch], box: _Box) -> Iterator[Patch]:
    """The patches whose bounds touch the box. A large light has many, and `min` and `max` would be slower."""
    left, bottom, right, top = box
    for patch in patches:
        (ax, ay), (bx, by), (cx, cy), (dx, dy), _ = patch
        if not (
            (ax < left and bx < left and cx < left and dx < left)
            or (ax > right and bx > right and cx > right and dx > right)
            or (ay < bottom and by < bottom and cy < bottom and dy < bottom)
            or (ay > top and by > top and cy > top and dy > top)
        ):
            yield patch


def _parts_within(patch: Patch, box: _Box) -> Iterator[list[_Vertex]]:
    """Sutherland-Hodgman clipping of a patch's two triangles."""
    a, b, c, d, in_wall = patch
    left, bottom, right, top = box
    far = 0.0 if in_wall else 1.0
    corners = [(*a, 1.0), (*b, 1.0), (*c, far), (*d, far)]
    for polygon in (corners[:3], corners[1:]):
        if len({vertex[:2] for vertex in polygon}) < 3:
            continue
        for axis, sign, limit in ((0, 1, left), (0, -1, right), (1, 1, bottom), (1, -1, top)):
            kept = []
            for index, vertex in enumerate(polygon):
                previous = polygon[index - 1]
                before, now = (previous[axis] - limit) * sign, (vertex[axis] - limit) * sign
                if (before < 0) != (now < 0):
                    kept.append(_between(previous, vertex, before / (before - now)))
                if now >= 0:
                    kept.append(vertex)
            polygon = kept
        if polygon:
            yield polygon


def _brightest(polygon: list[_Vertex], centre: Point, light: Light) -> float:
    """The level at a convex polygon's best point, which is taken to be the nearest to the light on one of its sides."""
    x, y = centre
    best, turns = 0.0, []
    for index, end in enumerate(polygon):
        start = polygon[index - 1]
        along_x, along_y, to_x, to_y = end[0] - start[0], end[1] - start[1], x - start[0], y - start[1]
        turns.append(along_x * to_y - along_y * to_x)
        squared = along_x * along_x + along_y * along_y
        share = min(max((to_x * along_x + to_y * along_y) / squared, 0.0), 1.0) if squared else 0.0
        near_x, near_y, fade = _between(start, end, share)
        distance = sqrt((near_x - x) * (near_x - x) + (near_y - y) * (near_y - y))
        best = max(best, _falloff(light, distance) * min(2 * fade, 1.0))
    holds_light = min(turns) > 0 or max(turns) < 0
    return _falloff(light, 0.0) if holds_light else best


def _falloff(light: Light, distance: float) -> float:
    nearness = min(max((1 - distance / light.radius) / 0.9, 0.0), 1.0)
    return min(nearness * nearness * (3 - 2 * nearness) * light.intensity, 1.0)


def _between(start: _Vertex, end: _Vertex, share: float) -> _Vertex:
    x, y, fade = start
    return x + (end[0] - x) * share, y + (end[1] - y) * share, fade + (end[2] - fade) * share
