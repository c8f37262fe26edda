"""Draws the tile layers of isometric, staggered and hexagonal maps."""

from collections.abc import Callable, Mapping
from math import floor

from stepladder.components.projection import Projection
from stepladder.content.model.level import TileLayer
from stepladder.shell.render.passes import View
from stepladder.shell.render.tile_grid import TileFrames, TileGrid


class ProjectedGridRenderer:
    """Draws the cells of a tile layer that `shows` accepts, a line of the lattice at a time from the top.

    That is Tiled's order on these maps, whatever their render order. A line is y-sorted by its cells' middles.
    """

    def __init__(
        self,
        layer: TileLayer,
        projection: Projection,
        frames: Callable[[int], TileFrames],
        margin: float,
        shows: Callable[[int], bool],
    ) -> None:
        self._layer, self._projection, self._shows = layer, projection, shows
        self._first = round(layer.x / layer.cell_width), round(layer.y / layer.cell_height)  # in the map's cells
        self._changes: Mapping[tuple[int, int], int] = {}
        (step_x, step_y), (slots, self._lines) = projection.step, projection.lattice_size
        x, y = projection.corner(0, self._lines - 1)
        # Isometric tiles of odd size fall between pixels. These make them round as in Tiled's own pictures.
        left = 0.01 * (projection.is_isometric and projection.tile_width % 2 and projection.rows % 2)
        down = 0.5 * (projection.is_isometric and projection.tile_height % 2)
        self._to_middle = projection.cell_size[1] / 2 - floor(layer.offset[1]) + down
        self._grid = TileGrid(
            columns=slots,
            rows=self._lines,
            cell_width=step_x,
            cell_height=step_y,
            x=x + floor(layer.offset[0]) - left,
            y=y + floor(layer.offset[1]) - down,
            read=self._read,
            frames=frames,
            overhang=margin + max(projection.cell_size),
        )

    def set_changes(self, changes: Mapping[tuple[int, int], int]) -> None:
        """Override cells by (column, row)."""
        for (column, row), _ in self._changes.items() ^ changes.items():
            slot, line = self._projection.to_lattice(column + self._first[0], row + self._first[1])
            self._grid.invalidate(slot, self._lines - 1 - line)
        self._changes = changes

    def visible_quads(self, view: View, seconds: float) -> list[tuple[float, bytes]]:
        return [(y + self._to_middle, data) for y, data in self._grid.visible_quads(view, seconds)]

    def _read(self, row: int, first: int, end: int) -> list[int]:
        values = [0] * (end - first)
        for slot in range(first, end):
            if cell := self._projection.from_lattice(slot, self._lines - 1 - row):
                cell = cell[0] - self._first[0], cell[1] - self._first[1]
                value = self._changes.get(cell, self._layer.at(*cell))
                values[slot - first] = value if value and self._shows(value) else 0
        return values
