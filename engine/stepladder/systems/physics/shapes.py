"""A Collider's shape as it is turned now, for the narrow phase. Upright boxes are quicker, and don't come here."""

from functools import lru_cache
from math import sqrt
from typing import Any, Final

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.rendering import Shape
from stepladder.components.sprite import Sprite
from stepladder.core.store import validate
from stepladder.core.world import World
from stepladder.math.polygons import convex_parts
from stepladder.math.trigonometry import cos_sin_degrees
from stepladder.systems.physics.box_cast import time_of_impact
from stepladder.systems.physics.boxes import INFINITY, SKIN, Block
from stepladder.systems.physics.convex import Convex, box_outline, time_of_contact, time_to_circle

_ELLIPSE: Final[list[tuple[float, float]]] = [cos_sin_degrees(15.0 * step) for step in range(24)]


def is_upright_box(collider: Collider) -> bool:
    return collider.shape == "box" and collider.angle is None


def is_circle(collider: Collider) -> bool:
    return collider.shape == "circle" and collider.width == collider.height


def span_of(collider: Collider) -> float:
    """The side of a square around the Position that holds the shape at every angle, for a broad phase."""
    if collider.shape == "circle":
        return max(collider.width, collider.height)
    if not collider.points:
        return sqrt(collider.width * collider.width + collider.height * collider.height)
    furthest = 0.0
    for point in collider.points:
        x, y = float(point[0]), float(point[1])
        furthest = max(furthest, x * x + y * y)
    return 2.0 * sqrt(furthest)


def outline_of(world: World, entity: int, collider: Collider) -> list[Convex]:
    """The convex parts of a Collider, around its Position. They are shared, so leave them as they are."""
    angle, flip_x, flip_y = collider.angle, False, False
    if is_circle(collider):
        angle = 0.0
    elif angle is None and collider.shape != "box":
        sprite, shape = world.find(entity, Sprite), world.find(entity, Shape)
        if sprite is not None:
            angle, flip_x, flip_y = sprite.angle, bool(sprite.flip_x), bool(sprite.flip_y)
        elif shape is not None:
            angle = float(shape.angle)
    try:
        points = tuple([tuple(point) for point in collider.points])
        return outline(collider.shape, collider.width, collider.height, points, float(angle or 0.0), flip_x, flip_y)
    except (TypeError, ValueError):
        validate(entity, collider)
        raise


@lru_cache(4096)
def outline(
    shape: str, width: float, height: float, points: Any, angle: float, flip_x: bool, flip_y: bool
) -> list[Convex]:
    """The convex parts of a shape that is flipped, and then turned clockwise by `angle` degrees."""
    wide, high = max(width * 0.5, 2.0 * SKIN), max(height * 0.5, 2.0 * SKIN)
    parts: Any
    if shape == "circle" and width == height:
        return [Convex([(0.0, 0.0)], wide)]
    if shape == "circle":
        parts = [[(x * wide, y * high) for x, y in _ELLIPSE]]
    elif shape == "polygon" and points:
        parts = convex_parts(points)
    elif shape in ("box", "polygon"):
        parts = [[(corner.x, corner.y) for corner in box_outline(wide, high).corners]]
    else:
        raise ValueError(shape)
    cosine, sine = cos_sin_degrees(angle)
    across, up = -1.0 if flip_x else 1.0, -1.0 if flip_y else 1.0
    found: list[Convex] = []
    for part in parts:
        turned = [(x * across * cosine + y * up * sine, y * up * cosine - x * across * sine) for x, y in part]
        found.append(Convex(turned[::-1] if flip_x != flip_y else turned, 0.0))
    return found


def sweep_shapes(
    world: World,
    entity: int,
    at: Position,
    collider: Collider,
    other: int,
    other_at: Position,
    other_collider: Collider,
) -> tuple[float, bool]:
    """When on this tick two Colliders first overlapped, or INFINITY; and whether they still do.

    Each is swept along its path at the angle that it has now.
    """
    x, y = at.previous_x - other_at.previous_x, at.previous_y - other_at.previous_y
    to_x, to_y = at.x - other_at.x, at.y - other_at.y
    if is_circle(collider) and is_circle(other_collider):
        reach = (collider.width + other_collider.width) * 0.5 - SKIN
        when, still = (
            time_to_circle(x, y, to_x - x, to_y - y, reach),
            time_to_circle(to_x, to_y, 0.0, 0.0, reach) == 0.0,
        )
    else:
        moving, fixed = outline_of(world, entity, collider), outline_of(world, other, other_collider)
        when = time_of_contact(moving, fixed, x, y, to_x - x, to_y - y)
        still = time_of_contact(moving, fixed, to_x, to_y, 0.0, 0.0) == 0.0
    return min(when, 1.0) if still else when, still


def time_to_block(
    world: World, entity: int, collider: Collider, block: Block, x: float, y: float, dx: float, dy: float, margin: float
) -> float:
    """When, from 0 to 1, a Collider that starts at `x`, `y` first overlaps a tile or a Solid; else INFINITY.

    What comes within `margin` pixels of a box counts too.
    """
    solid = world.find(block.entity, Collider) if block.entity else None
    if solid is not None and not is_upright_box(solid):
        fixed = outline_of(world, block.entity, solid)
    elif is_upright_box(collider):
        return time_of_impact(block, x, y, dx, dy, collider.width * 0.5 + margin, collider.height * 0.5 + margin)
    else:
        fixed = [_outline_of_block(block, margin)]
    x, y = x - (block.left + block.right) * 0.5, y - (block.bottom + block.top) * 0.5
    return time_of_contact(outline_of(world, entity, collider), fixed, x, y, dx, dy)


def _outline_of_block(block: Block, margin: float) -> Convex:
    """Around its middle."""
    wide, middle = (block.right - block.left) * 0.5 + margin, (block.bottom + block.top) * 0.5
    bottom, top_left = block.bottom - middle - margin, block.top_left - middle + margin
    top_right = top_left + (block.right - block.left) * block.slope
    return Convex(
        [(-wide, bottom), (wide, bottom), (wide, max(top_right, bottom)), (-wide, max(top_left, bottom))], 0.0
    )


def overlaps_box(parts: list[Convex], x: float, y: float, half_width: float, half_height: float) -> bool:
    """Whether a box, centred on `x`, `y` from the shape's own Position, overlaps it."""
    return time_of_contact([box_outline(half_width, half_height)], parts, x, y, 0.0, 0.0) != INFINITY
