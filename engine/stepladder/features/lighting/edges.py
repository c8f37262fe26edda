"""The outlines of what blocks light: solid terrain, boxes and other shapes."""

from math import floor, sqrt
from typing import Final, final

from stepladder.components.terrain import Grid, fills_cell
from stepladder.math.trigonometry import cos_sin_degrees
from stepladder.systems.physics.boxes import INFINITY
from stepladder.systems.physics.convex import Convex, Corner
from stepladder.systems.physics.nearby_tiles import cache_of

_CHUNK: Final = 8  # cells along the side of a square whose edges are cached together
_CIRCLE: Final[list[tuple[float, float]]] = [cos_sin_degrees(15.0 * step) for step in range(24)]


@final
class Edge:
    """One face of a wall, from (x0, y0) to (x1, y1). Faces run clockwise round what is solid.

    `inward_x`, `inward_y` is the unit vector that leads into the wall, and the thicknesses say how far it goes that way
    from each end. `corner` is how far it goes on past the end, where that is an inside corner.
    """

    __slots__ = ("corner", "end_thickness", "inward_x", "inward_y", "start_thickness", "x0", "x1", "y0", "y1")

    def __init__(
        self,
        x0: float,
        y0: float,
        x1: float,
        y1: float,
        inward_x: float,
        inward_y: float,
        start_thickness: float,
        end_thickness: float,
        corner: float,
    ) -> None:
        self.x0 = x0
        self.y0 = y0
        self.x1 = x1
        self.y1 = y1
        self.inward_x = inward_x
        self.inward_y = inward_y
        self.start_thickness = start_thickness
        self.end_thickness = end_thickness
        self.corner = corner

    def moved(self, x: float, y: float) -> "Edge":
        x0, y0, x1, y1 = self.x0 + x, self.y0 + y, self.x1 + x, self.y1 + y
        return Edge(x0, y0, x1, y1, self.inward_x, self.inward_y, self.start_thickness, self.end_thickness, self.corner)


def box_edges(left: float, bottom: float, right: float, top: float) -> list[Edge]:
    return _outline(left, bottom, right, top, top, 0.0)


def convex_edges(part: Convex, x: float, y: float) -> list[Edge]:
    """The edges of a shape whose Position is at `x`, `y`."""
    if part.radius > 0.0:
        part = Convex([(across * part.radius, up * part.radius) for across, up in _CIRCLE], 0.0)
    edges: list[Edge] = []
    start = part.corners[0]
    for end in reversed(part.corners):
        length = sqrt((end.x - start.x) * (end.x - start.x) + (end.y - start.y) * (end.y - start.y))
        if length > 0.0:
            in_x, in_y = (end.y - start.y) / length, (start.x - end.x) / length
            first, last = _way_through(part, start, in_x, in_y), _way_through(part, end, in_x, in_y)
            edges.append(Edge(x + start.x, y + start.y, x + end.x, y + end.y, in_x, in_y, first, last, 0.0))
        start = end
    return edges


def _way_through(part: Convex, corner: Corner, dx: float, dy: float) -> float:
    """How far a shape goes on from one of its corners along a unit vector."""
    least = INFINITY
    for side in part.sides:
        height = side.height_of(corner.x, corner.y)
        rise = side.height_of(corner.x + dx, corner.y + dy) - height
        if rise > 1e-9:
            least = min(least, max(-height / rise, 0.0))
    return least


def terrain_edges(grid: Grid, x: float, y: float, reach: float) -> list[Edge]:
    """The edges within `reach` of a point along both axes, and some more. Joined rooms count too."""
    edges = _edges_near(grid, x, y, reach)
    for left, bottom, room in grid.around:
        edges += [edge.moved(left, bottom) for edge in _edges_near(room, x - left, y - bottom, reach)]
    return edges


def _edges_near(grid: Grid, x: float, y: float, reach: float) -> list[Edge]:
    edges: list[Edge] = []
    first_column, end_column = _chunks_within(x, reach, grid.tile_width, grid.columns)
    first_row, end_row = _chunks_within(y, reach, grid.tile_height, len(grid.rows))
    cache = cache_of(grid)
    for row in range(first_row, end_row):
        for column in range(first_column, end_column):
            key: object = ("edges", column, row)
            found: list[Edge] | None = cache.get(key)
            if found is None:
                found = cache[key] = _Chunk(grid, column * _CHUNK, row * _CHUNK).edges()
            edges += found
    return edges


def _chunks_within(centre: float, reach: float, cell: float, cells: int) -> tuple[int, int]:
    """The first chunk along one axis, and the one after the last."""
    first, last = floor(max((centre - reach) / cell, 0.0)), floor(min((centre + reach) / cell, cells - 1.0))
    return (first // _CHUNK, last // _CHUNK + 1) if first <= last else (0, 0)


@final
class _Chunk:
    """A square of cells, whose edges are found together."""

    def __init__(self, grid: Grid, first_column: int, first_row: int) -> None:
        self.kinds = grid.kinds
        self.rows = grid.rows
        self.columns: int = grid.columns
        self.width: float = grid.tile_width
        self.height: float = grid.tile_height
        self.first_column = first_column
        self.first_row = first_row
        self.end_column: int = min(first_column + _CHUNK, self.columns)
        self.end_row = min(first_row + _CHUNK, len(self.rows))
        cache = cache_of(grid)
        if "full kinds" not in cache:
            cache["full kinds"] = [any(fills_cell(part) for part in kind.parts) for kind in grid.kinds]
        self.full_kinds: list[bool] = cache["full kinds"]

    def edges(self) -> list[Edge]:
        edges = self._faces(0, 1) + self._faces(1, 0) + self._faces(0, -1) + self._faces(-1, 0)
        width, height = self.width, self.height
        for row in range(self.first_row, self.end_row):
            for column in range(self.first_column, self.end_column):
                if self._is_full(column, row):
                    continue
                for part in self.kinds[self.rows[row][column]].parts:
                    if part.role == "solid":
                        edges += _outline(
                            (column + part.left) * width,
                            (row + part.bottom) * height,
                            (column + part.right) * width,
                            (row + part.top) * height,
                            (row + (part.top if part.top_right is None else part.top_right)) * height,
                            height if part.bottom == 0 and self._is_full(column, row - 1) else 0.0,
                        )
        return edges

    def _faces(self, out_x: int, out_y: int) -> list[Edge]:
        """The sides of full cells that face one way, and that no full cell covers. Those in a line make one edge."""
        edges: list[Edge] = []
        width, height = self.width, self.height
        along_x, along_y = out_y, -out_x
        shift_x, shift_y = (1 + out_x - along_x) // 2, (1 + out_y - along_y) // 2
        thickness = width if out_x else height
        for row in range(self.first_row, self.end_row):
            for column in range(self.first_column, self.end_column):
                if not self._shows(column, row, out_x, out_y):
                    continue
                if self._shows(column - along_x, row - along_y, out_x, out_y):
                    continue
                next_column, next_row = column, row
                while self._shows(next_column, next_row, out_x, out_y):
                    next_column, next_row = next_column + along_x, next_row + along_y
                is_inside = self._is_full(next_column, next_row) and self._is_full(
                    next_column + out_x, next_row + out_y
                )
                x0, y0 = (column + shift_x) * width, (row + shift_y) * height
                x1, y1 = (next_column + shift_x) * width, (next_row + shift_y) * height
                corner = min(width, height) if is_inside else 0.0
                edges.append(Edge(x0, y0, x1, y1, float(-out_x), float(-out_y), thickness, thickness, corner))
        return edges

    def _shows(self, column: int, row: int, out_x: int, out_y: int) -> bool:
        """Whether a cell is in this chunk, and has a bare face on one side."""
        if not (self.first_column <= column < self.end_column and self.first_row <= row < self.end_row):
            return False
        return self.full_kinds[self.rows[row][column]] and not self._is_full(column + out_x, row + out_y)

    def _is_full(self, column: int, row: int) -> bool:
        return 0 <= column < self.columns and 0 <= row < len(self.rows) and self.full_kinds[self.rows[row][column]]


def _outline(left: float, bottom: float, right: float, top_left: float, top_right: float, below: float) -> list[Edge]:
    """The edges of a box whose top may slope, and which stands on `below` pixels of wall."""
    width, left_height, right_height = right - left, top_left - bottom, top_right - bottom
    edges = [
        Edge(left, top_left, right, top_right, 0.0, -1.0, left_height + below, right_height + below, 0.0),
        Edge(right, top_right, right, bottom, -1.0, 0.0, width if top_right <= top_left else 0.0, width, 0.0),
        Edge(right, bottom, left, bottom, 0.0, 1.0, right_height, left_height, 0.0),
        Edge(left, bottom, left, top_left, 1.0, 0.0, width, width if top_left <= top_right else 0.0, 0.0),
    ]
    return [edge for edge in edges if edge.x0 != edge.x1 or edge.y0 != edge.y1]
