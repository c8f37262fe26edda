"""Where the centre of a body of one size may go: its configuration space, on a grid of nodes.

`blocked` has a byte for each node, for each edge between two nodes, and for each square between four:

    node  edge    node
    edge  square  edge
    node  edge    node

An element is blocked if the body would overlap something from any point of it. A diagonal step needs its whole square,
so it never cuts a corner. A node is named by its index among the nodes alone.
"""

from functools import lru_cache
from math import ceil, floor, sqrt
from typing import Any, Final, final

from stepladder.components.terrain import Grid
from stepladder.core.errors import StepladderError
from stepladder.features.seek.obstacles import Obstacles
from stepladder.systems.physics.boxes import SKIN

_MAX_NODES: Final = 20_000_000
_MAX_FINE_NODES: Final = 70_000
_FINE_DIVISIONS: Final = 4
_REGION: Final = 16  # tiles; with no terrain, the grid's bounds are multiples of this


@final
class ClearanceGrid:
    """There are `divisions` nodes to a tile each way, one at its centre. The outermost ring of nodes is blocked."""

    def __init__(
        self, obstacles: Obstacles, half_width: float, half_height: float, divisions: int, bounds: tuple[int, ...]
    ) -> None:
        grid = obstacles.grid
        first_column, first_row, columns, rows = bounds
        self.obstacles = obstacles
        self.half_width, self.half_height = half_width, half_height
        self.step_x: float = grid.tile_width / divisions
        self.step_y: float = grid.tile_height / divisions
        inset = divisions // 2 + 1  # nodes before the first tile's centre
        self.columns: int = (columns - 1) * divisions + 2 * inset + 1
        self.rows: int = (rows - 1) * divisions + 2 * inset + 1
        if self.columns * self.rows > _MAX_NODES:
            raise StepladderError(f"a path can't be sought over {columns} by {rows} tiles; that is too many")
        self.left: float = (first_column + 0.5) * grid.tile_width - inset * self.step_x
        self.bottom: float = (first_row + 0.5) * grid.tile_height - inset * self.step_y
        self.stride: int = 2 * self.columns
        has_tiles = obstacles.has_terrain and grid.columns > 0
        terrain = _terrain_bytes(grid, half_width, half_height, divisions, self.columns, self.rows, has_tiles)
        blocked = bytearray(terrain)
        for block in obstacles.solids.boxes:
            if not block.one_way:
                first, end = _elements(block.left - self.left, block.right - self.left, half_width, self.step_x)
                low, high = _elements(block.bottom - self.bottom, block.top - self.bottom, half_height, self.step_y)
                first, end = max(first, 0), min(end, self.stride)
                for row in range(max(low, 0), min(high, 2 * self.rows) if first < end else 0):
                    blocked[row * self.stride + first : row * self.stride + end] = b"\x01" * (end - first)
        self.blocked = bytes(blocked)
        self.fields: dict[tuple[float, float], Any] = {}  # the flow fields that seekers have used, by goal

    def x_of(self, node: int) -> float:
        return self.left + node % self.columns * self.step_x

    def y_of(self, node: int) -> float:
        return self.bottom + node // self.columns * self.step_y

    def distance_to(self, node: int, x: float, y: float) -> float:
        dx, dy = self.x_of(node) - x, self.y_of(node) - y
        return sqrt(dx * dx + dy * dy)

    def is_clear(self, x: float, y: float, to_x: float, to_y: float) -> bool:
        return self.obstacles.is_clear(x, y, to_x, to_y, self.half_width, self.half_height)

    def nodes_around(self, x: float, y: float, rings: int) -> list[int]:
        """The free nodes at the corners of the square that holds a point, or in more rings round it."""
        column, row = floor((x - self.left) / self.step_x), floor((y - self.bottom) / self.step_y)
        nodes: list[int] = []
        for up in range(max(row + 1 - rings, 0), min(row + 1 + rings, self.rows)):
            for across in range(max(column + 1 - rings, 0), min(column + 1 + rings, self.columns)):
                if self.blocked[2 * (up * self.stride + across)] == 0:
                    nodes.append(up * self.columns + across)
        return nodes

    def links(self, x: float, y: float) -> list[int]:
        """The nearby nodes that the body can go straight to from a point."""
        nodes = self.nodes_around(x, y, 1)
        if (
            len(nodes) == 4
            and self.blocked[2 * (nodes[0] + nodes[0] // self.columns * self.columns) + self.stride + 1] == 0
        ):
            return nodes
        nodes = [node for node in nodes if self.is_clear(x, y, self.x_of(node), self.y_of(node))]
        if nodes:
            return nodes
        return [node for node in self.nodes_around(x, y, 3) if self.is_clear(x, y, self.x_of(node), self.y_of(node))]

    def sees(self, node: int, other: int) -> bool:
        """Whether the line between two nodes crosses only free elements. It is quicker and stricter than `is_clear`."""
        low, high = min(node, other), max(node, other)
        column, row = low % self.columns, low // self.columns
        across, up = high % self.columns - column, high // self.columns - row
        if up == 0:
            start = 2 * (row * self.stride + column)
            return self.blocked.find(1, start, start + 2 * across) < 0
        for strip in range(up):
            one, two = column * up + across * strip, column * up + across * (strip + 1)
            first, last = min(one, two), max(one, two)
            start = (2 * (row + strip) + 1) * self.stride
            end = start + last // up - (-last // up) + 1
            if self.blocked.find(1, start + first // up - (-first // up), end) >= 0:
                return False
        return True


def clearance_grid(
    obstacles: Obstacles, width: float, height: float, fine: bool, x: float, y: float, to_x: float, to_y: float
) -> ClearanceGrid | None:
    """The grid for a journey. The `fine` one is for gaps that are off the tiles' grid, and may be None."""
    grid = obstacles.grid
    bounds: tuple[int, ...] = (0, 0, grid.columns, len(grid.rows))
    if grid.columns == 0:
        bounds = _bounds_around(obstacles, max(width, height), [x, to_x], [y, to_y])
    divisions = 1 if width <= grid.tile_width and height <= grid.tile_height else 2
    if fine:
        divisions = _FINE_DIVISIONS
        if bounds[2] * bounds[3] * divisions * divisions > _MAX_FINE_NODES or not _has_part_tiles(obstacles):
            return None
    key = (width, height, divisions, bounds)
    found: ClearanceGrid | None = obstacles.recall(key)
    if found is None:
        found = ClearanceGrid(obstacles, max(width * 0.5, 0.001), max(height * 0.5, 0.001), divisions, bounds)
        obstacles.remember(key, found)
    return found


def _has_part_tiles(obstacles: Obstacles) -> bool:
    parts = [part for kind in obstacles.grid.kinds for part in kind.parts if part.role == "solid"]
    areas = [(part.right - part.left) * (part.top - part.bottom) for part in parts]
    return len(obstacles.solids.boxes) > 0 or min([*areas, 1.0]) < 1.0


def _bounds_around(obstacles: Obstacles, size: float, xs: list[float], ys: list[float]) -> tuple[int, ...]:
    for block in obstacles.solids.boxes:
        xs += [block.left, block.right]
        ys += [block.bottom, block.top]
    side: float = obstacles.grid.tile_width * _REGION
    margin: float = size + 2.0 * obstacles.grid.tile_width
    left, bottom = floor((min(xs) - margin) / side), floor((min(ys) - margin) / side)
    right, top = ceil((max(xs) + margin) / side), ceil((max(ys) + margin) / side)
    return (left * _REGION, bottom * _REGION, (right - left) * _REGION, (top - bottom) * _REGION)


def _elements(low: float, high: float, half_size: float, step: float) -> tuple[int, int]:
    """Along one axis, the range of elements from which a body overlaps an obstacle that spans `low` to `high`."""
    return 2 * floor((low - half_size + SKIN) / step) + 1, 2 * ceil((high + half_size - SKIN) / step)


@lru_cache(maxsize=8)
def _terrain_bytes(
    grid: Grid, half_width: float, half_height: float, divisions: int, columns: int, rows: int, has_tiles: bool
) -> bytes:
    """Each row is one large integer with a byte for each element, so that a shift grows all its obstacles at once."""
    stride, inset, tile = 2 * columns, divisions // 2 + 1, 2 * divisions
    sides = int.from_bytes(b"\x01" * 2 + bytes(stride - 5) + b"\x01" * 3, "little")
    full = int.from_bytes(b"\x01" * stride, "little")
    lines = [full] * 2 + [sides] * (2 * rows - 5) + [full] * 3
    width, height = grid.tile_width, grid.tile_height
    kinds_by_shape: dict[tuple[int, int, int, int], list[int]] = {}
    for number, kind in enumerate(grid.kinds if has_tiles else ()):
        for part in kind.parts:
            if part.role == "solid":
                top = max(part.top, part.top_right or 0.0)
                first, end = _elements(
                    (part.left - 0.5) * width, (part.right - 0.5) * width, half_width, width / divisions
                )
                low, high = _elements(
                    (part.bottom - 0.5) * height, (top - 0.5) * height, half_height, height / divisions
                )
                kinds_by_shape.setdefault((first, end, low, high), [0] * len(grid.kinds))[number] = 1
    for (first, end, low, high), has_shape in kinds_by_shape.items():
        for row, cells in enumerate(grid.rows):
            marks = bytearray(stride)
            marks[2 * inset : 2 * inset + tile * grid.columns : tile] = bytes([has_shape[cell] for cell in cells])
            centres, grown = int.from_bytes(marks, "little"), 0
            for offset in range(max(first, -stride), min(end, stride)):
                grown |= centres << 8 * offset if offset >= 0 else centres >> -8 * offset
            centre = 2 * inset + tile * row
            for line in range(max(centre + low, 0), min(centre + high, 2 * rows)):
                lines[line] |= grown & full
    return b"".join([line.to_bytes(stride, "little") for line in lines])
