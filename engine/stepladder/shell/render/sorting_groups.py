"""Sorting groups: whatever is attached to something is y-sorted with it, as one picture."""

from stepladder.components.attachment import Attached
from stepladder.components.motion import Position
from stepladder.components.rendering import Shape
from stepladder.components.sprite import Sprite
from stepladder.core.world import World
from stepladder.shell.render.draw_components import FrameContext, size_of
from stepladder.shell.render.sprites import DrawStates


def shared_bottoms(context: FrameContext, states: DrawStates) -> dict[int, float]:
    """The y by which each member of a group is sorted: the bottom edge of the outermost one that has a picture."""
    bottoms: dict[int, float] = {}
    for entity, _ in context.world.query(Attached):
        if root := _outermost_picture(context.world, entity):
            if root not in bottoms:
                bottoms[root] = _bottom_of(context, states, root)
            bottoms[entity] = bottoms[root]
    return bottoms


def _outermost_picture(world: World, entity: int) -> int:
    root, seen = 0, {entity}
    while (attached := world.find(entity, Attached)) and (entity := attached.parent) not in seen:
        seen.add(entity)
        if world.has(entity, Shape) or ((sprite := world.find(entity, Sprite)) and sprite.image):
            root = entity
    return root


def _bottom_of(context: FrameContext, states: DrawStates, entity: int) -> float:
    world = context.world
    _, y = context.interpolate(world.get(entity, Position))
    if context.isometric:
        return y
    if (sprite := world.find(entity, Sprite)) and sprite.image:
        return y + sprite.offset_y + states.bottom_offset(entity, sprite)
    return y - size_of(world, entity, world.get(entity, Shape))[1] / 2
