"""Applies a sheet's slices to its sprites: pivots, and hitboxes that change from frame to frame."""

from collections.abc import Mapping

from stepladder.components.clips import Clips
from stepladder.components.motion import Position
from stepladder.components.slices import SpriteSlice
from stepladder.components.sprite import Sprite, fit_scale
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.features.slices.components import Pivot, SliceEntered, SliceTrigger
from stepladder.runtime.spatial_queries import overlapping

_QUARTER_TURNS = ((1, 0), (0, 1), (-1, 0), (0, -1))  # cosine and sine


@only_with(Pivot, SliceTrigger)
class SliceSystem(System):
    """Applies each Pivot and SliceTrigger to the frame that has just been chosen, and sends SliceEntered."""

    phase = "animation"

    def process(self, tick: Tick) -> None:
        world = tick.world
        for _, (pivot, sprite) in world.query(Pivot, Sprite):
            slices = world.resource(Clips).slices_of(sprite.image)
            key = named_slice(slices, pivot.slice or pivot_slice(slices, sprite.image), sprite.image).at(sprite.frame)
            if key:
                x, y = key.pivot or (key.width / 2, key.height / 2)
                sprite.anchor_x = (key.left + x) / key.frame_size[0]
                sprite.anchor_y = 1 - (key.top + y) / key.frame_size[1]
        for entity, (trigger, _) in world.query(SliceTrigger, Sprite):
            box = slice_box(world, entity, trigger.slice)
            found = overlapping(world, *box, mask=trigger.mask) if box else []
            touching = tuple(other for other in found if other != entity)
            for other in touching:
                if other not in trigger.touching:
                    world.emit(SliceEntered(entity, other, trigger.slice))
            trigger.touching = touching


def slice_box(world: World, entity: int, name: str) -> tuple[float, float, float, float] | None:
    """Where a slice of an entity's Sprite is in the world, as the x, y, width and height that `overlapping` takes.

    It is None if the current frame lacks the slice. The box follows the Sprite's anchor, offset, scale and flips,
    and its angle to the nearest quarter turn.
    """
    sprite, position = world.get(entity, Sprite), world.get(entity, Position)
    key = named_slice(world.resource(Clips).slices_of(sprite.image), name, sprite.image).at(sprite.frame)
    if key is None:
        return None
    frame_width, frame_height = key.frame_size
    fitted = fit_scale(sprite.fit, frame_width, frame_height)
    scale_x, scale_y = sprite.scale_x * fitted, sprite.scale_y * fitted
    x = (key.left + key.width / 2 - sprite.anchor_x * frame_width) * scale_x
    y = ((1 - sprite.anchor_y) * frame_height - key.top - key.height / 2) * scale_y
    x, y = -x if sprite.flip_x else x, -y if sprite.flip_y else y
    width, height = abs(key.width * scale_x), abs(key.height * scale_y)
    cosine, sine = _QUARTER_TURNS[round(sprite.angle / 90) % 4]
    return (
        position.x + sprite.offset_x + x * cosine + y * sine,
        position.y + sprite.offset_y + y * cosine - x * sine,
        height if sine else width,
        width if sine else height,
    )


def named_slice(slices: Mapping[str, SpriteSlice], name: str, sheet: str) -> SpriteSlice:
    if name not in slices:
        hint = did_you_mean(name, slices) or f"; its slices are: {', '.join(slices) or 'none'}"
        raise StepladderError(f'the sheet "{sheet}" has no slice "{name}"{hint}')
    return slices[name]


def pivot_slice(slices: Mapping[str, SpriteSlice], sheet: str) -> str:
    """The name of the first slice that has a pivot."""
    for name, whole in slices.items():
        if any(key.pivot for key in whole.keys):
            return name
    raise StepladderError(f'the sheet "{sheet}" has no pivot; in Aseprite, tick "Pivot" in a slice\'s properties')
