"""Warns of a picture that is cut into frames by mistake, or that is far larger than the thing that it shows."""

from collections.abc import Iterator
from pathlib import Path

from stepladder.components.collision import Collider
from stepladder.components.repeat import Repeat
from stepladder.components.rules import Player
from stepladder.components.sprite import Sprite
from stepladder.content.assets import Assets
from stepladder.content.readers.sheets.sheet import Sheet
from stepladder.core.errors import ContentError
from stepladder.core.world import World
from stepladder.runtime.plugin import app_of

# Scenery, such as a tree with a Collider for its trunk, is often far larger than its Collider.
_ACTORS = {"collectible", "harmful", "checkpoint", "exit", "health"}  # by role, besides a Player
_TOO_LARGE = 3  # times the Collider's longer side


def picture_mistakes(assets: Assets, world: World) -> Iterator[str]:
    seen: set[str] = set()
    registry = app_of(world).components
    for entity, (sprite, collider) in world.query(Sprite, Collider):
        is_actor = world.has(entity, Player) or _ACTORS & registry.roles_of(map(type, world.components(entity)))
        if not is_actor or sprite.image in seen or world.find(entity, Repeat) is not None:
            continue
        seen.add(sprite.image)
        try:
            if assets.has_sheet(sprite.image):
                yield from _cut_by_mistake(assets, sprite.image)
                yield from _too_large(assets, sprite, collider)
        except ContentError:  # it is reported as an error, by the check of asset names or by drawing
            continue


def _cut_by_mistake(assets: Assets, name: str) -> Iterator[str]:
    """A grid that doesn't use up its image, and whose lines run through what is drawn, was made for another image."""
    sheet = assets.sheet(name)
    first, last = sheet.frames[0], sheet.frames[-1]
    if not sheet.clips or sheet.files[0].suffix != ".toml" or first.image != last.image or first.name:
        return
    width, height = assets.image(first.image).size
    used = {frame for clip in sheet.clips.values() for frame in clip.frames}
    exact = (last.rect[0] + last.width, last.rect[1] + last.height) == (width, height)
    if (len(used) < len(sheet.frames) or not exact) and _lines_cross_the_drawing(assets, sheet):
        picture = Path(name).with_name(first.image.path.name).as_posix()
        yield (
            f"{picture} ({width}x{height}) looks like one picture, but {sheet.files[0].name} cuts it into frames of "
            f"{first.width}x{first.height}, so only a piece shows; to show it whole, write "
            f'Sprite = {{ image = "{picture}", fit = {max(first.width, first.height)} }} in its prefab. '
            f"If it does hold frames, correct frame_size in {sheet.files[0].name}"
        )


def _lines_cross_the_drawing(assets: Assets, sheet: Sheet) -> bool:
    """Whether the borders between frames are nearly as often opaque on both sides as the frames' middles are."""
    image = assets.image(sheet.frames[0].image)
    alpha, width = image.getchannel("A").tobytes(), image.size[0]
    borders = middles = 0
    for left, top, frame_width, frame_height in (frame.rect for frame in sheet.frames):
        if left > 0:
            for start in range(top * width + left, (top + frame_height) * width, width):
                borders += bool(alpha[start - 1] and alpha[start])
                middles += bool(alpha[start + frame_width // 2])
    return borders > 0.7 * middles


def _too_large(assets: Assets, sprite: Sprite, collider: Collider) -> Iterator[str]:
    if sprite.fit or (abs(sprite.scale_x), abs(sprite.scale_y)) != (1, 1):  # its size was chosen
        return
    frame, side = assets.sheet(sprite.image).frames[0], max(collider.width, collider.height)
    if max(frame.width, frame.height) <= _TOO_LARGE * side:
        return
    left, top, right, bottom = assets.frame(sprite.image).getchannel("A").getbbox() or (0, 0, 0, 0)
    if (drawn := max(right - left, bottom - top)) > _TOO_LARGE * side:
        fit = round((side + 2) * max(frame.width, frame.height) / drawn)
        yield (
            f'the picture "{sprite.image}" is {frame.width}x{frame.height} pixels, far larger than its Collider of '
            f'{collider.width:g}x{collider.height:g}; write Sprite = {{ image = "{sprite.image}", fit = {fit} }} in '
            f"its prefab, or Sprite(..., fit={fit}) in Python. fit = {max(frame.width, frame.height)} keeps this size"
        )
