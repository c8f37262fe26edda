"""The outlines of what blocks light: solid terrain, and boxes."""

from collections.abc import Iterator
from math import floor
from typing import NamedTuple

from stepladder.components.terrain import Grid, Part
from stepladder.systems.physics.nearby_tiles import cache_of

_CHUNK = 8  # cells along the side of a square whose edges are cached together


class Edge(NamedTuple):
    """One face of a wall. Faces run clockwise round what is solid.

    `inward_x`, `inward_y` is the axis that leads into the wall, and the thicknesses say how far the wall goes that way
    from each end. `corner` is how far it goes on past the end, where that is an inside corner.
    """

    start_x: float
    start_y: float
    end_x: float
    end_y: float
    inward_x: float
    inward_y: float
    start_thickness: float
    end_thickness: float
    corner: float = 0.0


def box_edges(left: float, bottom: float, right: float, top: float) -> list[Edge]:
    return _outline(left, bottom, right, top, top, 0.0)


def terrain_edges(grid: Grid, x: float, y: float, reach: float) -> list[Edge]:
    """The edges within `reach` of a point along both axes, and some more. Joined rooms count too."""
    edges = _edges_near(grid, x, y, reach)
    for left, bottom, room in grid.around:
        edges += [
            Edge(edge[0] + left, edge[1] + bottom, edge[2] + left, edge[3] + bottom, *edge[4:])
            for edge in _edges_near(room, x - left, y - bottom, reach)
        ]
    return edges


def _edges_near(grid: Grid, x: float, y: float, reach: float) -> list[Edge]:
    cache = cache_of(grid)
    edges: list[Edge] = []
    for row in _chunk_starts(y, reach, grid.tile_height, len(grid.rows)):
        for column in _chunk_starts(x, reach, grid.tile_width, grid.columns):
            key = ("edges", column, row)
            if key not in cache:
                cache[key] = _chunk_edges(grid, column, row)
            edges += cache[key]
    return edges


def _chunk_starts(centre: float, reach: float, cell: float, cells: int) -> range:
    first, last = floor(max((centre - reach) / cell, 0.0)), floor(min((centre + reach) / cell, cells - 1))
    return range(first - first % _CHUNK, last + 1, _CHUNK) if first <= last else range(0)


def _chunk_edges(grid: Grid, first_column: int, first_row: int) -> list[Edge]:
    fills = [any(_fills_cell(part) for part in kind.parts) for kind in grid.kinds]
    columns = range(first_column, min(first_column + _CHUNK, grid.columns))
    rows = range(first_row, min(first_row + _CHUNK, len(grid.rows)))
    full = {
        (column, row)
        for row in range(max(rows.start - 1, 0), min(rows.stop + 1, len(grid.rows)))
        for column in range(max(columns.start - 1, 0), min(columns.stop + 1, grid.columns))
        if fills[grid.rows[row][column]]
    }
    cells = [(column, row) for row in rows for column in columns]
    edges = list(_exposed_faces(grid, [cell for cell in cells if cell in full], full))
    width, height = grid.tile_width, grid.tile_height
    for column, row in cells:
        for part in () if (column, row) in full else grid.kinds[grid.rows[row][column]].parts:
            if part.role == "solid":
                edges += _outline(
                    (column + part.left) * width,
                    (row + part.bottom) * height,
                    (column + part.right) * width,
                    (row + part.top) * height,
                    (row + (part.top if part.top_right is None else part.top_right)) * height,
                    height if part.bottom == 0 and (column, row - 1) in full else 0.0,
                )
    return edges


def _fills_cell(part: Part) -> bool:
    box = [part.left, part.bottom, part.right, part.top]
    return part.role == "solid" and box == [0, 0, 1, 1] and part.top_right in (None, 1)


def _exposed_faces(grid: Grid, cells: list[tuple[int, int]], full: set[tuple[int, int]]) -> Iterator[Edge]:
    """The sides of full cells that no full cell covers. Those in a line make one edge."""
    width, height = grid.tile_width, grid.tile_height
    for out_x, out_y in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        along_x, along_y = out_y, -out_x
        exposed = [(column, row) for column, row in cells if (column + out_x, row + out_y) not in full]
        members = set(exposed)
        thickness = width if out_x else height
        for column, row in exposed:
            if (column - along_x, row - along_y) in members:
                continue
            next_column, next_row = column, row
            while (next_column, next_row) in members:
                next_column, next_row = next_column + along_x, next_row + along_y
            inside_corner = (next_column, next_row) in full and (next_column + out_x, next_row + out_y) in full
            shift_x, shift_y = (1 + out_x - along_x) // 2, (1 + out_y - along_y) // 2
            yield Edge(
                (column + shift_x) * width,
                (row + shift_y) * height,
                (next_column + shift_x) * width,
                (next_row + shift_y) * height,
                -out_x,
                -out_y,
                thickness,
                thickness,
                min(width, height) if inside_corner else 0.0,
            )


def _outline(left: float, bottom: float, right: float, top_left: float, top_right: float, below: float) -> list[Edge]:
    """The edges of a box whose top may slope, and which stands on `below` pixels of wall."""
    width, left_height, right_height = right - left, top_left - bottom, top_right - bottom
    edges = [
        Edge(left, top_left, right, top_right, 0, -1, left_height + below, right_height + below),
        Edge(right, top_right, right, bottom, -1, 0, width if top_right <= top_left else 0.0, width),
        Edge(right, bottom, left, bottom, 0, 1, right_height, left_height),
        Edge(left, bottom, left, top_left, 1, 0, width, width if top_left <= top_right else 0.0),
    ]
    return [edge for edge in edges if edge[:2] != edge[2:4]]
