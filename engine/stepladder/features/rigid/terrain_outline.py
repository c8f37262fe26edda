"""The outline of the level's tiles, as one-sided segments. It leaves out the sides that tiles share: no seams."""

from math import floor
from typing import Final, final

from stepladder.components.collision import TERRAIN
from stepladder.components.terrain import Grid
from stepladder.features.rigid.fixture import SMOOTH, Edge, Fixture
from stepladder.features.rigid.solver_body import STATIC, SolverBody
from stepladder.systems.physics.boxes import Block
from stepladder.systems.physics.nearby_tiles import cache_of, tiles_near

GROUND: Final = SolverBody(0, STATIC)
"""The level. It is never awake, so nothing changes it."""

_CHUNK_CELLS: Final = 8
_PROBE: Final = 1e-4  # pixels outside a side at which it is tested for being covered
_JOIN: Final = 0.05  # pixels within which two ends are one point


@final
class TerrainOutline:
    """Works the segments out a chunk at a time, as bodies come near."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._width: float = grid.tile_width * _CHUNK_CELLS
        self._height: float = grid.tile_height * _CHUNK_CELLS
        self._chunks: dict[int, list[Fixture]] = {}
        rooms = [(0.0, 0.0, grid), *grid.around]
        self._left: float = min([x for x, _, _ in rooms])
        self._bottom: float = min([y for _, y, _ in rooms])
        self._right: float = max([x + room.columns * room.tile_width for x, _, room in rooms])
        self._top: float = max([y + len(room.rows) * room.tile_height for _, y, room in rooms])

    def gather(self, found: list[Fixture], left: float, bottom: float, right: float, top: float) -> None:
        """Make `found` the segments that reach into a box."""
        if found:
            found.clear()
        if left > self._right or right < self._left or bottom > self._top or top < self._bottom:
            return
        first = floor((max(left, self._left) - 1.0) / self._width)
        last = floor((min(right, self._right) + 1.0) / self._width)
        lowest = floor((max(bottom, self._bottom) - 1.0) / self._height)
        for row in range(lowest, floor((min(top, self._top) + 1.0) / self._height) + 1):
            for column in range(first, last + 1):
                segments = self._chunks.get(row * 1_000_003 + column)
                if segments is None:
                    segments = self._chunks[row * 1_000_003 + column] = self._chunk(column, row)
                for segment in segments:
                    if segment.reaches(left, bottom, right, top):
                        found.append(segment)

    def side_left_by(self, left: float, bottom: float, right: float, top: float) -> str:
        """The side of the level, and of the rooms around it, that a box is wholly past; or ""."""
        if self._right == self._left:
            return ""
        if top < self._bottom or bottom > self._top:
            return "bottom" if top < self._bottom else "top"
        return "left" if right < self._left else "right" if left > self._right else ""

    def _chunk(self, column: int, row: int) -> list[Fixture]:
        left, bottom = column * self._width, row * self._height
        right, top = left + self._width, bottom + self._height
        near = tiles_near(self._grid, left - 1.0, bottom - 1.0, right + 1.0, top + 1.0).blocks
        blocks = [block for block in near if block.overlaps(left - 1.0, bottom - 1.0, right + 1.0, top + 1.0)]
        sides = _joined(_exposed(blocks))
        bounds = _edges_around([(left, bottom), (right, bottom), (right, top), (left, top)])
        segments: list[Fixture] = []
        for side in sides:
            edge = side.edge
            start, end = _part_inside(edge, -_PROBE, bounds)
            if end - start > _JOIN:
                part = ((row % 64) * 64 + column % 64) * 4096 + len(segments)
                segment = Fixture(GROUND, part, TERRAIN, [_point_on(edge, start), _point_on(edge, end)], 0.0)
                segment.start_corner = SMOOTH if start > _JOIN else _corner(side, sides, False)
                segment.end_corner = SMOOTH if end < edge.length - _JOIN else _corner(side, sides, True)
                segment.one_way, segment.friction, segment.conveyor, segment.spring = side.surface
                segment.place(0.0, 0.0, 0.0)
                segments.append(segment)
        return segments


def outline_of_terrain(grid: Grid) -> TerrainOutline:
    cache = cache_of(grid)
    outline: TerrainOutline | None = cache.get(TerrainOutline)
    if outline is None:
        outline = cache[TerrainOutline] = TerrainOutline(grid)
    return outline


@final
class _Side:
    def __init__(self, start: tuple[float, float], end: tuple[float, float], block: Block) -> None:
        self.edge = Edge(start[0], start[1], end[0], end[1])
        self.block = block
        self.surface: tuple[bool, float, float, float] = (block.one_way, block.friction, block.conveyor, block.spring)


def _edges_around(corners: list[tuple[float, float]]) -> list[Edge]:
    pairs = zip(corners, corners[1:] + corners[:1])
    return [Edge(x, y, to_x, to_y) for (x, y), (to_x, to_y) in pairs if abs(to_x - x) + abs(to_y - y) > _PROBE]


def _edges_of(block: Block) -> list[Edge]:
    """The top comes first."""
    top_right = block.top_left + (block.right - block.left) * block.slope
    tops = [(block.right, top_right), (block.left, block.top_left)]
    return _edges_around([*tops, (block.left, block.bottom), (block.right, block.bottom)])


def _point_on(edge: Edge, distance: float) -> tuple[float, float]:
    return edge.x - edge.normal_y * distance, edge.y + edge.normal_x * distance


def _part_inside(edge: Edge, outward: float, polygon: list[Edge]) -> tuple[float, float]:
    """From where to where an edge, moved `outward`, runs inside a convex polygon: Cyrus and Beck's clipping."""
    start, end = 0.0, edge.length
    for side in polygon:
        height = side.height_of(edge.x + edge.normal_x * outward, edge.y + edge.normal_y * outward)
        rise = edge.normal_x * side.normal_y - edge.normal_y * side.normal_x
        if rise > 1e-9:
            end = min(end, -height / rise)
        elif rise < -1e-9:
            start = max(start, -height / rise)
        elif height > 0.0:
            return 0.0, 0.0
    return start, end


def _exposed(blocks: list[Block]) -> list[_Side]:
    """The stretches of the blocks' sides that no solid block covers."""
    solid = [(block, _edges_of(block)) for block in blocks if not block.one_way]
    sides: list[_Side] = []
    for block in blocks:
        left, bottom, right, top = block.left - 1.0, block.bottom - 1.0, block.right + 1.0, block.top + 1.0
        near = [edges for other, edges in solid if other is not block and other.overlaps(left, bottom, right, top)]
        for edge in _edges_of(block)[: 1 if block.one_way else 4]:
            done = 0.0
            for start, end in [*sorted([_part_inside(edge, _PROBE, edges) for edges in near]), (edge.length, 1e12)]:
                if start < end:
                    if start - done > _JOIN:
                        sides.append(_Side(_point_on(edge, done), _point_on(edge, start), block))
                    done = max(done, end)
    return sides


def _joined(sides: list[_Side]) -> list[_Side]:
    """Make one of the sides that are alike, lie on one line and meet."""
    lines: dict[object, list[tuple[float, int]]] = {}
    for index, side in enumerate(sides):
        edge = side.edge
        line = (round(edge.normal_x * 1e6), round(edge.normal_y * 1e6), round(edge.height_of(0.0, 0.0) * 100.0))
        lines.setdefault((line, side.surface), []).append((-edge.distance_along(0.0, 0.0), index))
    joined: list[_Side] = []
    for starts in lines.values():
        for number, (_, index) in enumerate(sorted(starts)):
            side = sides[index]
            edge, last = side.edge, joined[-1].edge if number else side.edge
            if number == 0 or last.distance_along(edge.x, edge.y) > last.length + _JOIN:
                joined.append(side)
            elif last.distance_along(edge.end_x, edge.end_y) > last.length:
                joined[-1] = _Side((last.x, last.y), (edge.end_x, edge.end_y), side.block)
    return joined


def _corner(side: _Side, sides: list[_Side], at_end: bool) -> float:
    """The cosine of the outline's outward turn at one end of a side, or SMOOTH."""
    edge, corner = side.edge, 0.7 if side.block.one_way else 0.0
    for other in sides:
        first, second = (edge, other.edge) if at_end else (other.edge, edge)
        if abs(first.end_x - second.x) + abs(first.end_y - second.y) < 2.0 * _JOIN and other is not side:
            if first.normal_x * second.normal_y - first.normal_y * second.normal_x < 1e-6:
                if first.normal_x * second.normal_x + first.normal_y * second.normal_y > -0.999:
                    return SMOOTH
            elif not (side.block.one_way or other.block.one_way):
                corner = first.normal_x * second.normal_x + first.normal_y * second.normal_y
    return corner
