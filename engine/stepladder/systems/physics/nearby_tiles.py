"""A cache of the tile colliders near a position.

A body keeps its NearbyTiles while it stays inside their bounds, so most ticks need no grid lookup. They hold more
blocks than it can reach, in a fixed order, so a collision's result never depends on what was cached. They
outlast an edit to the terrain, unless it touches their cells.
"""

from math import floor
from typing import Any, Final, final

from stepladder.components.terrain import Grid, Part, Terrain
from stepladder.core.world import World
from stepladder.systems.physics.boxes import INFINITY, Block
from stepladder.systems.physics.joined_tiles import cells_within, ladder_starts_at

_CHUNK_COLUMNS: Final = 8
_JOINED_COLUMNS: Final = 2
_MAX_CACHE_ENTRIES: Final = 20_000
_MAX_CACHED_CELLS: Final = 512
_EMPTY: Final[list[Block]] = []  # shared, so never changed
_EMPTY_GRID: Final = Grid([], (), 16.0, 16.0)


@final
class NearbyTiles:
    __slots__ = (
        "at_edge", "blocks", "bottom", "climbables", "columns", "grid", "hazards", "left", "right", "rows", "sloped",
        "top",
    )  # fmt: skip

    def __init__(self, grid: Grid, first_column: int, first_row: int, end_column: int, end_row: int) -> None:
        columns: int = grid.columns
        rows = len(grid.rows)
        self.grid: Any = grid
        self.depend_on(first_column, first_row, end_column, end_row)
        self.left: float = first_column * grid.tile_width if first_column >= 0 else -INFINITY
        self.right: float = end_column * grid.tile_width if end_column <= columns else INFINITY
        self.bottom: float = first_row * grid.tile_height if first_row >= 0 else -INFINITY
        self.top: float = end_row * grid.tile_height if end_row <= rows else INFINITY
        self.at_edge = rows > 0 and (first_column < 0 or first_row < 0 or end_column > columns or end_row > rows)
        self.blocks: list[Block] = []
        self.climbables = self.hazards = _EMPTY
        self.sloped = False
        for row in range(max(first_row, 0), min(end_row, rows)):
            for column in range(max(first_column, 0), min(end_column, columns), _CHUNK_COLUMNS):
                chunk = _chunk_at(grid, column, row)
                self.blocks += chunk.blocks
                self.climbables = self.climbables + chunk.climbables if chunk.climbables else self.climbables
                self.hazards = self.hazards + chunk.hazards if chunk.hazards else self.hazards
                self.sloped = self.sloped or chunk.sloped

    def depend_on(self, first_column: int, first_row: int, end_column: int, end_row: int) -> None:
        """Note the cells that the blocks come from. The row above them says where a ladder ends."""
        self.columns: slice = slice(max(first_column, 0), max(end_column, 0))
        self.rows: range = range(max(first_row, 0), min(end_row + 1, len(self.grid.rows)))

    def move_to(self, grid: Grid) -> bool:
        """Become another version's, if that has the same cells here. Returns whether it has."""
        if grid.nearby is not self.grid.nearby:
            return False
        old: list[Any] = self.grid.rows
        new: list[Any] = grid.rows
        for row in self.rows:
            if old[row] is not new[row] and old[row][self.columns] != new[row][self.columns]:
                return False
        self.grid = grid
        return True

    def __reduce__(self) -> tuple[type, tuple[()]]:
        """A copy of a Body starts without this cache."""
        return type(None), ()


@final
class _RowChunk:
    """The blocks of a few cells in one row. Neighbouring tiles that are alike make one block."""

    __slots__ = ("blocks", "climbables", "hazards", "sloped")

    def __init__(self, grid: Grid, first_column: int, row: int) -> None:
        self.blocks: list[Block] = []
        self.climbables = self.hazards = _EMPTY
        self.sloped = False
        cells = grid.rows[row]
        run: Block | None = None
        for column in range(first_column, min(first_column + _CHUNK_COLUMNS, grid.columns)):
            kind = grid.kinds[cells[column]]
            if run is not None and cells[column] == cells[column - 1]:
                run.right = (column + 1) * grid.tile_width
                continue
            run = None
            for part in kind.parts:
                block = _block_of(part, kind.name, column, row, grid.tile_width, grid.tile_height)
                if part.role == "hazard":
                    self.hazards = [*self.hazards, block]
                elif part.role == "rope" or part.role == "ladder":
                    self.climbables = [*self.climbables, block]
                    if part.role == "ladder" and _is_ladder_top(grid, part, column, row):
                        self.blocks.append(block)
                else:
                    self.blocks.append(block)
                    self.sloped = self.sloped or block.slope != 0.0
                    if len(kind.parts) == 1 and block.slope == 0.0 and part.right - part.left == 1.0:
                        run = block


def _chunk_at(grid: Grid, column: int, row: int) -> _RowChunk:
    cache, key = cache_of(grid), row * grid.columns + column
    chunk: _RowChunk | None = cache.get(key)
    if chunk is None:
        chunk = cache[key] = _RowChunk(grid, column, row)
    return chunk


def cache_of(grid: Grid) -> dict[object, Any]:
    """Where to keep whatever is worked out from this version of the terrain. It may be emptied at any time."""
    cache: dict[object, Any] | None = grid.cache
    if cache is None or len(cache) > _MAX_CACHE_ENTRIES:
        cache = grid.cache = {}
    return cache


def _nearby_cache_of(grid: Grid) -> dict[object, NearbyTiles]:
    cache: dict[object, NearbyTiles] | None = grid.nearby
    if cache is None:
        cache = grid.nearby = {}
    elif len(cache) > _MAX_CACHE_ENTRIES:
        cache.clear()
    return cache


def _block_of(part: Part, name: str, column: float, row: float, width: float, height: float) -> Block:
    top_left = (row + part.top) * height
    top_right = top_left if part.top_right is None else (row + part.top_right) * height
    left, right = (column + part.left) * width, (column + part.right) * width
    block = Block(left, (row + part.bottom) * height, right, max(top_left, top_right), 0)
    if right > left:
        block.top_left = top_left
        block.slope = (top_right - top_left) / (right - left)
    block.one_way = part.role == "one_way" or part.role == "ladder"
    block.rope = part.role == "rope"
    block.tile = name
    block.friction = float(part.friction)
    block.conveyor = float(part.conveyor)
    block.spring = float(part.spring)
    return block


def _is_ladder_top(grid: Grid, ladder: Part, column: int, row: int) -> bool:
    if ladder.top < 1.0 or row + 1 == len(grid.rows):
        return True
    above = grid.kinds[grid.rows[row + 1][column]]
    return not any(part.role == "ladder" and part.bottom == 0.0 for part in above.parts)


def grid_of(world: World) -> Grid:
    terrain = world.find_resource(Terrain)
    return _EMPTY_GRID if terrain is None else terrain.grid


def tiles_near(grid: Grid, left: float, bottom: float, right: float, top: float) -> NearbyTiles:
    """The tile colliders that touch a region, and perhaps some more."""
    if grid.around:
        return _tiles_across_rooms(grid, left, bottom, right, top)
    width: float = grid.tile_width * _CHUNK_COLUMNS
    height: float = grid.tile_height
    spans: int = grid.columns // _CHUNK_COLUMNS + 1
    rows = len(grid.rows)
    key = (
        _clamp(left / width, spans) * _CHUNK_COLUMNS,
        _clamp(bottom / height, rows),
        (_clamp(right / width, spans) + 1) * _CHUNK_COLUMNS,
        _clamp(top / height, rows) + 1,
    )
    cache = _nearby_cache_of(grid)
    found = cache.get(key)
    if found is None or (found.grid is not grid and not found.move_to(grid)):
        found = NearbyTiles(grid, key[0], key[1], key[2], key[3])
        if (key[2] - key[0]) * (key[3] - key[1]) <= _MAX_CACHED_CELLS:
            cache[key] = found
    return found


def _tiles_across_rooms(grid: Grid, left: float, bottom: float, right: float, top: float) -> NearbyTiles:
    """As `tiles_near`, for a room that joins others. The blocks come in the order that one large level gives."""
    width: float = grid.tile_width * _JOINED_COLUMNS
    height: float = grid.tile_height
    key = (_whole(left / width), _whole(bottom / height), _whole(right / width) + 1, _whole(top / height) + 1)
    cache = _nearby_cache_of(grid)
    cached = cache.get(key)
    if cached is not None and (cached.grid is grid or cached.move_to(grid)):
        return cached
    near = NearbyTiles(grid, 0, 0, 0, 0)
    near.depend_on(key[0] * _JOINED_COLUMNS - 1, key[1] - 1, key[2] * _JOINED_COLUMNS + 1, key[3] + 1)
    near.left, near.bottom, near.right, near.top = key[0] * width, key[1] * height, key[2] * width, key[3] * height
    near.at_edge, near.climbables, near.hazards = True, [], []
    for kind, column, row, owner in cells_within(grid, near.left, near.bottom, near.right, near.top):
        for part in kind.parts:
            block = _block_of(part, kind.name, column, row, owner.tile_width, owner.tile_height)
            if part.role == "hazard":
                near.hazards.append(block)
            elif part.role == "rope" or part.role == "ladder":
                near.climbables.append(block)
                continued = part.top == 1.0 and ladder_starts_at(
                    grid, (block.left + block.right) * 0.5, block.top + 0.5
                )
                if part.role == "ladder" and not continued:
                    near.blocks.append(block)
            else:
                near.blocks.append(block)
                near.sloped = near.sloped or block.slope != 0.0
    if (key[2] - key[0]) * _JOINED_COLUMNS * (key[3] - key[1]) <= _MAX_CACHED_CELLS:
        cache[key] = near
    return near


def _whole(cell: float) -> int:
    return floor(max(-1e9, min(cell, 1e9)))


def _clamp(cell: float, count: int) -> int:
    """All of the space beyond one edge of the level counts as one cell."""
    return -1 if cell < 0.0 else count if cell >= count else floor(cell)
