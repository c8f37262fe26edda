"""Sorting groups: whatever is attached to something is y-sorted with it, as one picture."""

from typing import Any

from stepladder.components.attachment import Attached
from stepladder.components.motion import Position
from stepladder.components.rendering import Shape
from stepladder.components.sprite import Sprite
from stepladder.shell.render.frame_context import FrameContext
from stepladder.shell.render.shape_quads import ShapeQuads
from stepladder.shell.render.sprites import DrawStates


def shared_bottoms(context: FrameContext, sprites: DrawStates, shapes: ShapeQuads) -> dict[int, float]:
    """The y by which each member of a group is sorted: the bottom edge of the outermost one that has a picture."""
    living: dict[Any, dict[type, Any]] = context.world.store.entities
    bottoms: dict[int, float] = {}
    for entity, _ in context.world.store.query(Attached):
        if root := _outermost_picture(living, entity):
            if root not in bottoms:
                bottoms[root] = _bottom_of(context, sprites, shapes, root, living[root])
            bottoms[entity] = bottoms[root]
    return bottoms


def _outermost_picture(living: dict[Any, dict[type, Any]], entity: int) -> int:
    root, held = 0, living[entity]
    for _ in range(len(living)):  # a cycle must end too
        if Attached not in held or (entity := held[Attached].parent) not in living:
            break
        held = living[entity]
        if Shape in held or (Sprite in held and held[Sprite].image):
            root = entity
    return root


def _bottom_of(
    context: FrameContext, sprites: DrawStates, shapes: ShapeQuads, entity: int, held: dict[type, Any]
) -> float:
    _, y = context.interpolate(held[Position])
    if context.isometric is not None:
        return y
    sprite: Sprite | None = held.get(Sprite)
    if sprite is not None and sprite.image:
        return y + sprite.offset_y + sprites.bottom_offset(entity, sprite)
    return y + shapes.bottom_offset(context, entity, held[Shape])
