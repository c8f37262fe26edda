"""Turns a projectile's picture to face its flight."""

from math import degrees

from stepladder.components.projection import Projection
from stepladder.components.rendering import Shape
from stepladder.components.sprite import Sprite
from stepladder.core.world import World
from stepladder.features.combat.components import Projectile
from stepladder.math import atan2


def face(world: World, entity: int, projectile: Projectile, x: float, y: float) -> None:
    """Turn it to the velocity `x`, `y`. A picture that the game has turned or flipped is left as it is."""
    if x == 0.0 and y == 0.0:
        return
    last_x, last_y = projectile.faced_x, projectile.faced_y
    projectile.faced_x, projectile.faced_y = x, y
    if not projectile.turn:
        return
    is_new = last_x == 0.0 and last_y == 0.0
    before, now = (False, 0.0) if is_new else _heading(world, last_x, last_y), _heading(world, x, y)
    sprite, shape = world.find(entity, Sprite), world.find(entity, Shape)
    if sprite is not None and (sprite.flip_x, sprite.angle) == before:
        sprite.flip_x, sprite.angle = now
    if shape is not None and shape.angle == (0.0 if is_new else _angle_for(shape, *before)):
        shape.angle = _angle_for(shape, *now)


def _heading(world: World, x: float, y: float) -> tuple[bool, float]:
    """The flip and the angle for a picture that points right. Flying left, it is flipped and not upside down."""
    if projection := world.find_resource(Projection):
        (origin_x, origin_y), (x, y) = projection.to_picture(0.0, 0.0), projection.to_picture(x, y)
        x, y = x - origin_x, y - origin_y
    return x < 0.0, degrees(atan2(y if x < 0.0 else -y, abs(x))) + 0.0


def _angle_for(shape: Shape, flipped: bool, angle: float) -> float:
    """A triangle points up. Any other Shape is turned only if it is long, as a bolt is."""
    if shape.kind == "triangle":
        return angle + (-90.0 if flipped else 90.0)
    return angle if shape.width > shape.height > 0.0 else 0.0
