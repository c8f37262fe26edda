"""Builds the invisible walls at the edges of a level that stands alone. rooms/layout.py has those of joined rooms."""

from collections.abc import Iterator
from math import ceil

from stepladder.components.collision import Collider, Solid
from stepladder.components.motion import Position
from stepladder.content.model.level import Level

LAYER = "edge"
TILES_ABOVE = 16  # how far the side walls extend above the level, so that no jump clears them
TILES_BELOW = 4  # and below it: as far as a hero can fall before dying


def boundary_walls(level: Level, *, top: bool, bottom: bool) -> Iterator[tuple[Position, Collider, Solid]]:
    """Yield the components of each wall. The sides always get walls; `top` and `bottom` turn on the other two."""
    tile = float(level.tile_height)
    low = 0 if bottom else -TILES_BELOW * tile
    height = (ceil(level.height / tile) + (0 if top else TILES_ABOVE)) * tile - low
    for x in (-tile / 2, level.width + tile / 2):
        yield Position(x, low + height / 2), Collider(tile, height, LAYER), Solid()
    width = ceil(level.width / tile) * tile
    for y, walled in ((-tile / 2, bottom), (level.height + tile / 2, top)):
        if walled:
            yield Position(width / 2, y), Collider(width, tile, LAYER), Solid()
