"""Fits a new entity's Collider to its picture."""

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.projection import Projection
from stepladder.components.rendering import Shape
from stepladder.components.sprite import Sprite, fit_scale
from stepladder.content.assets import Assets
from stepladder.content.prefabs.prefab import Prefab
from stepladder.core.world import World


def fit_to_picture(world: World, entity: int, prefab: Prefab, *, by_feet: bool) -> None:
    """Give the Collider the size of the Sprite's frame, or the Shape's outline, wherever the prefab states none."""
    stated = prefab.component_data.get(Collider)
    if stated is None or ("width" in stated and "height" in stated):
        return
    is_free = not {"width", "height", "shape"} & stated.keys()
    sprite, shape, collider = world.find(entity, Sprite), world.find(entity, Shape), world.get(entity, Collider)
    if sprite is not None and sprite.image:
        frames = world.resource(Assets).sheet(sprite.image).frames
        frame = frames[int(sprite.frame) % len(frames)]
        fitted, angle = fit_scale(sprite.fit, frame.width, frame.height), sprite.angle
        width, height = frame.width * abs(sprite.scale_x) * fitted, frame.height * abs(sprite.scale_y) * fitted
    elif shape is not None and (shape.width or shape.points):
        width, height, angle = shape.width, shape.height or shape.width, shape.angle
        if shape.points:
            width, height = (2 * max(map(abs, along)) for along in zip(*shape.points, strict=True))
        # A shot's hitbox is the box round an ellipse or a triangle.
        if is_free and (shape.points or "projectile" not in prefab.roles):
            _take_outline(collider, shape, width, height)
    else:
        return
    size = width, height
    if 45 < angle % 180 < 135 and collider.shape == "box" and "tumbling" not in prefab.roles:  # the rest turn with it
        width, height = height, width
    before = collider.height
    collider.width, collider.height = float(stated.get("width", width)), float(stated.get("height", height))
    if sprite is not None and prefab.sprite_stands and (sprite.anchor_y, sprite.offset_y) == (0.0, -before / 2):
        sprite.offset_y = -collider.height / 2
    elif sprite is not None and sprite.image and is_free and "projectile" not in prefab.roles:
        _follow_anchor(world, collider, sprite, size)
    if by_feet:
        at = world.get(entity, Position)
        at.teleport(at.x, at.y + (collider.height - before) / 2)


def _take_outline(collider: Collider, shape: Shape, width: float, height: float) -> None:
    if shape.kind == "ellipse":
        collider.shape = "circle"
    elif shape.kind == "triangle":
        collider.shape = "polygon"
        collider.points = (-width / 2, -height / 2), (width / 2, -height / 2), (0.0, height / 2)
    elif shape.points:
        collider.shape, collider.points = "polygon", tuple((x, y) for x, y in shape.points)


def _follow_anchor(world: World, collider: Collider, sprite: Sprite, size: tuple[float, float]) -> None:
    """A box is centred on the Position, so a Sprite that is drawn to one side of it needs a polygon."""
    width, height = size
    x, y = sprite.offset_x + (0.5 - sprite.anchor_x) * width, sprite.offset_y + (0.5 - sprite.anchor_y) * height
    if (x or y) and width and height and world.find_resource(Projection) is None:
        left, right, bottom, top = x - width / 2, x + width / 2, y - height / 2, y + height / 2
        collider.shape, collider.points = "polygon", ((left, bottom), (right, bottom), (right, top), (left, top))
