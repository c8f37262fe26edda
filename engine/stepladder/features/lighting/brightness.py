"""How brightly a box is lit. The falloff here is the light shader's."""

from math import inf, sqrt
from typing import Final, final

from stepladder.components.motion import Position
from stepladder.components.projection import Projection
from stepladder.components.sprite import Sprite
from stepladder.core.store import validate
from stepladder.core.world import World
from stepladder.features.lighting.components import Light
from stepladder.features.lighting.shadows import patches_of
from stepladder.scenes.light_patch import LightPatch

_PADDING: Final = 1e-6  # pixels; a point is a tiny box, so it can't fall between two patches


@final
class _Vertex:
    """`fade` runs from 1 in the open to 0 deep in a wall."""

    __slots__ = ("fade", "x", "y")

    def __init__(self, x: float, y: float, fade: float) -> None:
        self.x = x
        self.y = y
        self.fade = fade


@final
class _Source:
    """A light, at its place in the picture."""

    __slots__ = ("intensity", "radius", "x", "y")

    def __init__(self, x: float, y: float, radius: float, intensity: float) -> None:
        self.x = x
        self.y = y
        self.radius = radius
        self.intensity = intensity

    def brightest(self, polygon: list[_Vertex]) -> float:
        """The level at a convex polygon's best point, which is taken to be the nearest one on a side."""
        x, y = self.x, self.y
        best, all_left, all_right = 0.0, True, True
        start = polygon[-1]
        for end in polygon:
            along_x, along_y, to_x, to_y = end.x - start.x, end.y - start.y, x - start.x, y - start.y
            turn = along_x * to_y - along_y * to_x
            all_left, all_right = all_left and turn > 0.0, all_right and turn < 0.0
            squared = along_x * along_x + along_y * along_y
            share = min(max((to_x * along_x + to_y * along_y) / squared, 0.0), 1.0) if squared != 0.0 else 0.0
            off_x, off_y = start.x + along_x * share - x, start.y + along_y * share - y
            fade = start.fade + (end.fade - start.fade) * share
            best = max(best, self._falloff(sqrt(off_x * off_x + off_y * off_y)) * min(2.0 * fade, 1.0))
            start = end
        return self._falloff(0.0) if all_left or all_right else best

    def _falloff(self, distance: float) -> float:
        nearness = min(max((1.0 - distance / self.radius) / 0.9, 0.0), 1.0)
        return min(nearness * nearness * (3.0 - 2.0 * nearness) * self.intensity, 1.0)


def level_in_box(
    world: World, x: float, y: float, width: float, height: float, only: object, threshold: float
) -> float:
    """The highest level in a box. Given a `threshold` above 0, any level on the same side of it will do."""
    projection = world.find_resource(Projection)
    isometric = projection if projection is not None and projection.is_isometric else None
    wide, high = width / 2.0 + _PADDING, height / 2.0 + _PADDING
    left, bottom, right, top = x - wide, y - high, x + wide, y + high
    box = [_Vertex(left, bottom, 1.0), _Vertex(right, bottom, 1.0), _Vertex(right, top, 1.0), _Vertex(left, top, 1.0)]
    box = _in_picture(box, isometric)
    best, enough = 0.0, threshold if threshold > 0.0 else 1.0
    for entity, (position, light) in world.store.query(Position, Light):
        if only is not None and entity != only:
            continue
        source = _source_of(world, entity, position, light, isometric)
        if not (source.radius > 0.0 and source.intensity > 0.0):
            continue
        unshadowed = source.brightest(box)
        if unshadowed <= 0.0 or unshadowed < threshold:
            continue
        if light.shadows:
            for patch in patches_of(world, entity, light, source.x, source.y, isometric):
                if _touches(patch, left, bottom, right, top):
                    for polygon in _parts_within(patch, left, bottom, right, top):
                        best = max(best, source.brightest(_in_picture(polygon, isometric)))
                    if best >= enough:
                        break
        else:
            best = max(best, unshadowed)
        if best >= enough:
            break
    return best


def _source_of(world: World, entity: int, position: Position, light: Light, isometric: Projection | None) -> _Source:
    if not (0.0 <= light.radius < inf and 0.0 <= light.wall_depth < inf):
        validate(entity, light)
    x, y, offset_x = position.x, position.y, float(light.offset_x)
    if isometric is not None:
        x, y = isometric.to_picture(x, y)
    sprite = world.find(entity, Sprite) if offset_x != 0.0 else None
    x = x - offset_x if sprite is not None and sprite.flip_x else x + offset_x
    return _Source(x, y + float(light.offset_y), float(light.radius), float(light.intensity))


def _in_picture(polygon: list[_Vertex], isometric: Projection | None) -> list[_Vertex]:
    if isometric is None:
        return polygon
    projected = []
    for vertex in polygon:
        x, y = isometric.to_picture(vertex.x, vertex.y)
        projected.append(_Vertex(x, y, vertex.fade))
    return projected


def _touches(patch: LightPatch, left: float, bottom: float, right: float, top: float) -> bool:
    """Whether a patch's bounds touch a box."""
    return not (
        (patch.ax < left and patch.bx < left and patch.cx < left and patch.dx < left)
        or (patch.ax > right and patch.bx > right and patch.cx > right and patch.dx > right)
        or (patch.ay < bottom and patch.by < bottom and patch.cy < bottom and patch.dy < bottom)
        or (patch.ay > top and patch.by > top and patch.cy > top and patch.dy > top)
    )


def _parts_within(patch: LightPatch, left: float, bottom: float, right: float, top: float) -> list[list[_Vertex]]:
    """Sutherland-Hodgman clipping of a patch's two triangles."""
    far = 0.0 if patch.in_wall else 1.0
    a, b = _Vertex(patch.ax, patch.ay, 1.0), _Vertex(patch.bx, patch.by, 1.0)
    c, d = _Vertex(patch.cx, patch.cy, far), _Vertex(patch.dx, patch.dy, far)
    parts = []
    for polygon in ([a, b, c], [b, c, d]):
        if _apart(polygon[0], polygon[1]) and _apart(polygon[1], polygon[2]) and _apart(polygon[0], polygon[2]):
            polygon = _clipped(_clipped(polygon, True, 1.0, left), True, -1.0, right)
            polygon = _clipped(_clipped(polygon, False, 1.0, bottom), False, -1.0, top)
            if polygon:
                parts.append(polygon)
    return parts


def _apart(one: _Vertex, other: _Vertex) -> bool:
    return one.x != other.x or one.y != other.y


def _clipped(polygon: list[_Vertex], along_x: bool, sign: float, limit: float) -> list[_Vertex]:
    """The part of a polygon that lies beyond `limit` on one axis, in the direction `sign`."""
    if not polygon:
        return polygon
    kept = []
    start = polygon[-1]
    before = ((start.x if along_x else start.y) - limit) * sign
    for end in polygon:
        now = ((end.x if along_x else end.y) - limit) * sign
        if (before < 0.0) != (now < 0.0):
            share = before / (before - now)
            x, y = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
            kept.append(_Vertex(x, y, start.fade + (end.fade - start.fade) * share))
        if now >= 0.0:
            kept.append(end)
        start, before = end, now
    return kept
