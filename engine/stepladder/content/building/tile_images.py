"""Makes sprite sheets from a level's tiles, so that entities can draw them, and measures their opaque bounds."""

import zlib
from collections import namedtuple
from typing import Any

from stepladder.components.clips import Clip
from stepladder.content.assets import Assets
from stepladder.content.images.nine_slice import SlicedImage
from stepladder.content.model.level import FLIP_DIAGONAL, FLIP_X, FLIP_Y, TILE_MASK, Level, Tile
from stepladder.content.model.shapes import EditorShape
from stepladder.content.readers.sheets.sheet import Frame, Sheet

Bounds = tuple[float, float, float, float]  # left, bottom, right, top
_HashedSlice = namedtuple("Band", "start length size repeats")  # type: ignore[name-match]  # see _slices_key


class TileImages:
    """Sprite sheets and opaque bounds for one level's tiles."""

    def __init__(self, assets: Assets) -> None:
        self.assets = assets
        self._opaque_boxes: dict[tuple[object, ...], tuple[int, int, int, int] | None] = {}

    def sprite_fields(self, level: Level, cell: int, box: EditorShape) -> dict[str, Any]:
        """The fields of a Sprite that draws a cell's tile, with its flips, at the size and angle of `box`."""
        tile = level.tiles[cell & TILE_MASK]
        width, height, angle, flip_x, flip_y = tile_transform(cell, box)
        return {
            "image": self._sheet_of(level, tile),
            "scale_x": width / max(tile.rect[2], 1),
            "scale_y": height / max(tile.rect[3], 1),
            "angle": angle,
            "flip_x": flip_x,
            "flip_y": flip_y,
        }

    def opaque_bounds(self, tile: Tile) -> Bounds:
        """The bounding box of a tile's opaque pixels, from its bottom left. The whole tile if there are none."""
        left, top, width, height = tile.rect
        key = (tile.image, tile.rect)
        if key not in self._opaque_boxes:
            alpha = self.assets.image(tile.image).crop((left, top, left + width, top + height)).getchannel("A")
            self._opaque_boxes[key] = alpha.point([0] * 64 + [255] * 192).getbbox()
        box = self._opaque_boxes[key]
        if box is None:
            return 0.0, 0.0, tile.width, tile.height
        scale_x, scale_y = tile.width / width, tile.height / height
        return box[0] * scale_x, (height - box[3]) * scale_y, box[2] * scale_x, (height - box[1]) * scale_y

    def _sheet_of(self, level: Level, tile: Tile) -> str:
        steps = [(level.tiles[key], seconds) for key, seconds in tile.animation if key in level.tiles]
        shown = [each for each, _ in steps] or [tile]
        frames = tuple(Frame(each.image, each.rect, *each.rect[2:]) for each in shown)
        durations = [max(seconds, 0.001) for _, seconds in steps]
        sheet = Sheet(
            frames=frames,
            clips={"tile": Clip(range(len(steps)), durations)} if steps else {},
            files=tuple(dict.fromkeys(frame.image.path for frame in frames)),
        )
        # The name is part of the world's state, so it must not depend on where the files are.
        crc = zlib.crc32(ascii(([frame.rect for frame in frames], durations, level.name)).encode())
        if tile.image.slices:
            crc = zlib.crc32(_slices_key(tile.image.slices).encode(), crc)
        name = f"tile:{tile.tileset}:{tile.image.path.name}:{tile.id}:{crc:08x}"
        self.assets.add_sheet(name, sheet)
        return name


def tile_transform(cell: int, box: EditorShape) -> tuple[float, float, float, bool, bool]:
    """The width, height, angle and two flips of a sprite that shows a cell's tile in `box`."""
    flip_x, flip_y = bool(cell & FLIP_X), bool(cell & FLIP_Y)
    if cell & FLIP_DIAGONAL:  # the same as a flip and then a quarter turn
        return box.height, box.width, box.angle + 90, flip_y, not flip_x
    return box.width, box.height, box.angle, flip_x, flip_y


def _slices_key(slices: SlicedImage) -> str:
    """The text that is hashed into a sliced tile's sheet name.

    Replay checksums include that name, so this text must never change, whatever the classes are called.
    """
    across, down = (ascii(tuple(map(_HashedSlice._make, each))) for each in (slices.across, slices.down))
    return f"Patchwork(across={across}, down={down})"
