"""Draws each Sprite that has a Repeat. Only the copies in view become quads."""

from functools import lru_cache
from math import cos, floor, radians, sin

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.repeat import Repeat
from stepladder.components.sprite import Sprite, fit_scale
from stepladder.core.colors import color_numbers
from stepladder.core.errors import StepladderError
from stepladder.core.store import validate
from stepladder.shell.render import quads
from stepladder.shell.render.atlas import AtlasImage
from stepladder.shell.render.frame_context import FrameContext
from stepladder.shell.render.sprite_cache import SpriteCache
from stepladder.shell.render.z_buckets import ZBuckets

_MAX_COPIES = 100_000  # in view


def add_repeated_sprites(context: FrameContext, buckets: ZBuckets, sprite_cache: SpriteCache) -> None:
    view = context.view
    for entity, (position, sprite, repeat) in context.shown(context.world.query(Position, Sprite, Repeat)):
        if not (sprite.visible and sprite.image and sprite.scale_x and sprite.scale_y):
            continue
        validate(entity, repeat)
        images = _images(sprite, sprite_cache)
        collider = context.world.find(entity, Collider)
        # From here on, lengths are in the image's own pixels.
        fitted = fit_scale(sprite.fit, images[0].width, images[0].height)
        scale_x = sprite.scale_x * (-fitted if sprite.flip_x else fitted)
        scale_y = sprite.scale_y * (-fitted if sprite.flip_y else fitted)
        width = (repeat.width or (collider.width if collider else 0)) / abs(scale_x) or images[0].width
        height = (repeat.height or (collider.height if collider else 0)) / abs(scale_y) or images[0].height
        x, y = context.interpolate(position)
        at_x, at_y = x + sprite.offset_x, y + sprite.offset_y
        cosine, sine = cos(radians(sprite.angle)), sin(radians(sprite.angle))
        corners = [(side - at_x, end - at_y) for side in (view.left, view.right) for end in (view.bottom, view.top)]
        across = [(dx * cosine - dy * sine) / scale_x + sprite.anchor_x * width for dx, dy in corners]
        up = [(dx * sine + dy * cosine) / scale_y + sprite.anchor_y * height for dx, dy in corners]
        moved_x = repeat.scroll_x * context.seconds + (1 - repeat.parallax_x) * view.left
        moved_y = repeat.scroll_y * context.seconds + (1 - repeat.parallax_y) * view.bottom
        columns = _copies(across, width, images[0].width, moved_x / scale_x, context.smooth)
        rows = _copies(up, height, images[0].height, moved_y / scale_y, context.smooth)
        if len(columns[1]) * len(rows[1]) > _MAX_COPIES:
            raise StepladderError(
                f"entity {entity}: its Repeat has over {_MAX_COPIES} copies in view; enlarge the Sprite"
            )
        if columns[1] and rows[1]:
            tint = (255, 255, 255, *color_numbers(sprite.tint)[3:]) if sprite.flash else sprite.tint
            style = quads.pack_transform(scale_x, scale_y, sprite.angle, sprite.anchor_x, sprite.anchor_y)
            inherited = context.inherited_by(entity)
            style += quads.pack_color(tint, sprite.opacity * inherited.opacity, False)
            prefix = quads.pack_position_and_style(at_x, at_y, style)
            bottom = y if context.isometric else at_y + min(height * scale_y, 0) - height * scale_y * sprite.anchor_y
            bottom = context.bottoms.get(entity, bottom)
            buckets.at(sprite.z + inherited.z).add(prefix.join(_template(images, width, height, columns, rows)), bottom)


def _images(sprite: Sprite, sprite_cache: SpriteCache) -> tuple[AtlasImage, ...]:
    """The frame and its overlays. A one-frame sheet is used for every frame."""
    return tuple(
        sprite_cache.frame_image(
            name, int(sprite.frame) if len(sprite_cache.sheet(name).frames) > 1 else 0, bool(sprite.flash)
        )
        for name in (sprite.image, *sprite.overlays)
    )


def _copies(seen: list[float], length: float, step: int, scrolled: float, smooth: bool) -> tuple[float, range]:
    """Along one axis: where copy 0 starts, and the numbers of the copies between the ends of what is `seen`."""
    start = (scrolled if smooth else floor(scrolled + 0.5)) % step
    low, high = max(min(seen) - 1, 0.0), min(max(seen) + 1, length)
    return start, range(floor((low - start) / step), floor((high - start) / step) + 1) if low < high else range(0)


@lru_cache(maxsize=64)
def _template(
    images: tuple[AtlasImage, ...], width: float, height: float, columns: tuple[float, range], rows: tuple[float, range]
) -> quads.QuadTemplate:
    template = [b""]
    for image in images:
        for left, bottom, region_width, region_height, u, v, page in image.regions:
            across = _cut(columns, images[0].width, left, region_width, width)
            for y, high, skipped_y in _cut(rows, images[0].height, bottom, region_height, height):
                template += [
                    quads.pack_region(x, y, wide, high, width, height, u + skipped_x, v + skipped_y, page)
                    for x, wide, skipped_x in across
                ]
    return template


def _cut(
    copies: tuple[float, range], step: int, offset: int, size: int, length: float
) -> list[tuple[float, float, float]]:
    """For each copy of a region that lies from 0 to `length`: its start, its size, and how much was cut from before."""
    starts = [copies[0] + number * step + offset for number in copies[1]]
    spans = [(max(start, 0.0), min(start + size, length), start) for start in starts]
    return [(low, high - low, low - start) for low, high, start in spans if low < high]
