"""The engine's sheets of cave walls and floors, for the `tile_art` of a text level that is seen from above."""

from __future__ import annotations

from art.indexed_image import IndexedImage
from art.pixel_grids import Sheet

UP, UP_RIGHT, RIGHT, DOWN_RIGHT, DOWN, DOWN_LEFT, LEFT, UP_LEFT = (1 << bit for bit in range(8))
_CORNERS = {UP_RIGHT: UP | RIGHT, DOWN_RIGHT: DOWN | RIGHT, DOWN_LEFT: DOWN | LEFT, UP_LEFT: UP | LEFT}
_BROW = (8, 8, 8, 7, 7, 7, 8, 8, 9, 9, 8, 8, 7, 7, 8, 8)  # the row at which a wall's top meets its face
_CRACKS = ((3, 10), (3, 11), (4, 12), (4, 13), (9, 11), (9, 12), (8, 13), (13, 9), (13, 10), (14, 11), (0, 12), (1, 12))


def cave_sheets() -> dict[str, Sheet]:
    masks = [m for m in range(256) if all(m & sides == sides for corner, sides in _CORNERS.items() if m & corner)]
    return {
        "cave_wall": Sheet(16, 16, frames=[_wall(mask) for mask in masks]),
        "cave_floor": Sheet(16, 16, frames=[_floor(variant) for variant in range(8)]),
    }


def _wall(mask: int) -> IndexedImage:
    tile = IndexedImage(16, 16)
    tile.box(0, 0, 16, 16, "1")
    for x, y in ((4, 4), (5, 4), (11, 3), (9, 12), (10, 12)):
        tile.put(x, y, "0")
    if not mask & UP:
        tile.box(0, 1, 16, 1, "2")
    for side, above, below, x in ((LEFT, UP_LEFT, DOWN_LEFT, 0), (RIGHT, UP_RIGHT, DOWN_RIGHT, 15)):
        if not mask & side:
            tile.box(abs(x - 1), 0, 1, 16, "2")
        else:
            if mask & UP and not mask & above:
                tile.box(min(x, 14), 0, 2, 2, "2")
                tile.put(x, 0, "0")
            if mask & DOWN and not mask & below:
                tile.box(min(x, 14), 8, 2, 8, "2")
                tile.box(x, 9, 1, 7, "0")
    if not mask & DOWN:
        for x, brow in enumerate(_BROW):
            tile.box(x, brow, 1, 16 - brow, "2")
            tile.put(x, brow, "3")
        for x, y in _CRACKS:
            tile.put(x, y, "1")
        tile.box(0, 14, 16, 1, "1")
        tile.box(0, 15, 16, 1, "0")
    if not mask & UP:
        tile.box(0, 0, 16, 1, "0")
    for side, x, inward in ((LEFT, 0, 1), (RIGHT, 15, -1)):
        if not mask & side:
            tile.box(x, 0, 1, 16, "0")
            for _, y, down in (each for each in ((UP, 0, 1), (DOWN, 15, -1)) if not mask & each[0]):
                for corner in ((x, y), (x + inward, y), (x, y + down)):
                    del tile.pixels[corner]
                tile.put(x + inward, y + down, "0")
    return tile


def _floor(variant: int) -> IndexedImage:
    tile = IndexedImage(16, 16)
    tile.box(0, 0, 16, 16, "a")
    x, y = 2 + variant * 5 % 10, 2 + variant * 7 % 11
    tile.box(x, y, 2, 1, "b")
    tile.put((x + 7) % 16, (y + 6) % 16, "b")
    if variant == 5:  # a pebble
        tile.box(4, 10, 3, 2, "b")
        tile.box(4, 10, 2, 1, "c")
        tile.box(4, 12, 3, 1, "0")
    if variant == 7:  # a tuft of moss
        for left, height in ((9, 2), (11, 3), (13, 2)):
            tile.box(left, 13 - height, 1, height, "g")
    return tile
