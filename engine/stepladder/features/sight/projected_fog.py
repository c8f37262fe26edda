"""Draws the Fog on an isometric, staggered or hexagonal map, as a mask of the view in which known cells are cut out."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple

from stepladder.components.projection import Projection
from stepladder.components.sprite import Color
from stepladder.components.terrain import Grid
from stepladder.content.building.classifier import has_role
from stepladder.content.building.collision_grid import CollisionGrid
from stepladder.content.building.retiling import Changes, Place
from stepladder.content.building.tilemap import TileMap
from stepladder.content.model.level import TILE_MASK, Level, TileLayer
from stepladder.core.world import World
from stepladder.features.sight.cells import cells_of
from stepladder.features.sight.components import has_cell

if TYPE_CHECKING:
    from stepladder.scenes.canvas import WorldCanvas

_Rows = tuple[int, ...]

_MOST_ROWS = 360  # of the mask in a view; in a higher view its dots are larger than a pixel
_BLOCK = 32  # dots: the mask's edges are at multiples of this, so that it lasts while the camera moves a little


def draw_projected_fog(
    world: World, canvas: "WorldCanvas", shape: Projection, rows: tuple[_Rows, _Rows], colors: Mapping[str, Color]
) -> None:
    """`rows` are the Fog's visible and explored ones. `colors` are for "0", never seen, and "1", remembered."""
    left, bottom, width, height = canvas.view
    dot, tiles = ceil(height / _MOST_ROWS) or 1, world.resource(TileMap)
    x, y = (floor(each / dot / _BLOCK) * _BLOCK for each in (left, bottom))
    wide, high = ((ceil(each / dot / _BLOCK) + 1) * _BLOCK for each in (width, height))
    now = _Tiles(tiles.build_info().collision, frozenset(tiles.changes.items()))
    mask = _mask(shape, cells_of(world).grid, now, *rows, (x, y, wide, high), dot)
    canvas.cells(mask, colors, x * dot, y * dot, size=dot)


class _Tiles(NamedTuple):
    """A TileMap as it is now, in a form that can be a cache's key."""

    collision: CollisionGrid
    changes: frozenset[tuple[Place, int | None]]


def _top_of(level: Level, changes: Changes, column: int, row: int) -> float:
    """How far a cell's highest tile reaches above the bottom of the cell's box in the picture."""
    top = 0.0
    for index, layer in enumerate(level.layers):
        if isinstance(layer, TileLayer):
            cell = column - round(layer.x / layer.cell_width), row - round(layer.y / layer.cell_height)
            if tile := level.tiles.get((changes.get((index, *cell), layer.at(*cell)) or 0) & TILE_MASK):
                top = max(top, tile.height + tile.offset[1] + layer.offset[1])
    return top


@lru_cache(maxsize=8)
def _mask(
    shape: Projection, grid: Grid, tiles: _Tiles, visible: _Rows, explored: _Rows, box: tuple[int, ...], dot: int
) -> list[str]:
    """A wall is cut as high as its tiles stand, so that all of it shows. What is in sight is cut last."""
    (left, bottom, wide, high), level, changes = box, tiles.collision.level, dict(tiles.changes)
    tallest = max((each.height + each.offset[1] for each in level.tiles.values()), default=0)
    mask = [bytearray(b"0" * wide) for _ in range(high)]
    (step_x, step_y), (width, height), top = shape.step, shape.cell_size, shape.size[1]
    slots = range(floor((left * dot - width) / step_x), ceil((left + wide) * dot / step_x) + 1)
    last_line = ceil((top - bottom * dot + tallest) / step_y)
    lines = range(floor((top - (bottom + high) * dot - height) / step_y), last_line + 1)
    cells = [(cell, slot, line) for line in lines for slot in slots if (cell := shape.from_lattice(slot, line))]
    for known, shade in ((explored, b"1"), (visible, b"2")):
        for cell, slot, line in cells:
            if has_cell(known, *cell):
                is_wall = cell[0] < grid.columns and cell[1] < len(grid.rows)
                is_wall = is_wall and has_role(grid.kinds[grid.rows[cell[1]][cell[0]]], "solid")
                rise = max(_top_of(level, changes, *cell) - shape.tile_height, 0.0) if is_wall else 0.0
                x, y = shape.corner(slot, line)
                column, row = int(x // dot) - left, int(y // dot) - bottom
                for up, start, end in _spans(shape, rise, x % dot, y % dot, dot):
                    first, stop = max(column + start, 0), min(column + end, wide)
                    if 0 <= row + up < high and first < stop:
                        mask[row + up][first:stop] = shade * (stop - first)
    return [each.decode() for each in mask]


@lru_cache(maxsize=1024)
def _spans(shape: Projection, rise: float, x: float, y: float, dot: int) -> list[tuple[int, int, int]]:
    """The row, first column and end column of the dots whose middles are in a cell, with its box at `x`, `y`."""
    (width, height), spans = shape.cell_size, []
    for row in range(ceil((y + height + rise) / dot)):
        up = (row + 0.5) * dot - y - height / 2
        along = max(-up, up - rise, 0.0) * 2 / height  # 1 at its top and bottom
        if along <= 1:
            if shape.stagger_x:
                half = (width - along * (width - shape.side)) / 2
            else:
                half = min((1 - along) * height / (height - shape.side or 1), 1.0) * width / 2
            middle = x + width / 2
            spans.append((row, ceil((middle - half) / dot - 0.5), floor((middle + half) / dot - 0.5) + 1))
    return spans
