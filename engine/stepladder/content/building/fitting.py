"""Fits a new entity's Collider to its picture."""

from collections.abc import Mapping
from typing import Any

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.projection import Projection
from stepladder.components.rendering import Shape, Text
from stepladder.components.sprite import Sprite, fit_scale
from stepladder.content.assets import Assets
from stepladder.content.prefabs.prefab import Prefab
from stepladder.core.world import World


def fit_to_picture(world: World, entity: int, prefab: Prefab, *, by_feet: bool) -> None:
    """Give the Collider the size of the Sprite's frame, the Shape or the Text, wherever the prefab states none."""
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
        if (text := world.find(entity, Text)) and text.text:
            _fit_to_text(world, entity, text, stated, may_shift=is_free and "tumbling" not in prefab.roles)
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


def _fit_to_text(world: World, entity: int, text: Text, stated: Mapping[str, Any], *, may_shift: bool) -> None:
    """The Text stays where it is, so one that is not centred on the Position needs a polygon."""
    from stepladder.content.building.text_size import size_of

    collider, (width, height) = world.get(entity, Collider), size_of(text, world.resource(Assets))
    collider.width, collider.height = float(stated.get("width", width)), float(stated.get("height", height))
    if may_shift:
        x = text.offset_x + {"left": 0.5, "right": -0.5}.get(text.align, 0.0) * width
        y = text.offset_y + {"bottom": 0.5, "top": -0.5}.get(text.valign, 0.0) * height
        _move_box(world, collider, x, y, (width, height))
        if text.angle and collider.angle is None:
            collider.angle = float(text.angle)


def _take_outline(collider: Collider, shape: Shape, width: float, height: float) -> None:
    if shape.kind == "ellipse":
        collider.shape = "circle"
    elif shape.kind == "triangle":
        collider.shape = "polygon"
        collider.points = (-width / 2, -height / 2), (width / 2, -height / 2), (0.0, height / 2)
    elif shape.points:
        collider.shape, collider.points = "polygon", tuple((x, y) for x, y in shape.points)


def _follow_anchor(world: World, collider: Collider, sprite: Sprite, size: tuple[float, float]) -> None:
    width, height = size
    x, y = sprite.offset_x + (0.5 - sprite.anchor_x) * width, sprite.offset_y + (0.5 - sprite.anchor_y) * height
    _move_box(world, collider, x, y, size)


def _move_box(world: World, collider: Collider, x: float, y: float, size: tuple[float, float]) -> None:
    """A box is centred on the Position, so a picture that is drawn to one side of it needs a polygon."""
    width, height = size
    if (x or y) and width and height and world.find_resource(Projection) is None:
        left, right, bottom, top = x - width / 2, x + width / 2, y - height / 2, y + height / 2
        collider.shape, collider.points = "polygon", ((left, bottom), (right, bottom), (right, top), (left, top))
