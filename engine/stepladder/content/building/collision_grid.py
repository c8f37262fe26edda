"""Bakes a level's layers and collision shapes into one grid of terrain kinds."""

from array import array
from collections import Counter
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from math import ceil, floor

from stepladder.components.terrain import AIR, Part, Terrain, TileKind, fills_cell
from stepladder.content.building.classifier import Classification, Classifier, Verdict, has_role
from stepladder.content.building.column_runs import ColumnRuns
from stepladder.content.building.shape_slicing import Cell, cut_into_cells, spans_at
from stepladder.content.building.tile_collision import CollisionPolygon, TileCollision, kind_polygons, translated
from stepladder.content.files.size_limits import MAX_LAYER_CELLS
from stepladder.content.model.level import TILE_MASK, GridLayer, Level, TextLayer, TileLayer, ValueLayer
from stepladder.core.errors import ContentError

Changes = Mapping[tuple[int, int, int], int | None]
CellKinds = dict[Cell, int]  # terrain kinds by cell, as indices into `CollisionGrid.kinds`

_MAX_REACH = 256  # cells; a tile's collision is cut off beyond this


class CollisionGrid:
    """Builds the Terrain, and remembers each layer's contribution, so that a cell can be redone when a tile changes."""

    def __init__(self, level: Level, classifier: Classifier, tiles: TileCollision) -> None:
        self.level = level
        layers = [_blank_layer(level)] if level.format == "text" and not level.layers else level.layers
        self.layers = {index: each for index, each in enumerate(layers) if isinstance(each, GridLayer)}
        self._classifier = classifier
        self.known_kinds = classifier.kinds  # all of the game's, by name
        self._tiles = tiles
        self._classified: dict[tuple[int, int], Classification] = {}
        self._rasterized: dict[tuple[int, int, float, float], CellKinds] = {}
        self._max_reach = 0  # the farthest, in cells, that any tile so far extends from its own cell
        self._counts: dict[int, Counter[int]] = {}
        self._combined: dict[tuple[int, int], int] = {}
        self.kinds = [AIR]
        self._indices = {AIR: 0}
        grids = [
            layer
            for index, layer in self.layers.items()
            if isinstance(layer, ValueLayer) and any(self.classify(index, v) is not AIR for v in set(layer.cells))
        ]
        tiles.trust_layer_names = not grids
        self.width = min((layer.cell_width for layer in grids), default=level.tile_width)
        self.height = min((layer.cell_height for layer in grids), default=level.tile_height)
        self.columns, self.rows = ceil(level.width / self.width), ceil(level.height / self.height)
        if self.columns * self.rows > MAX_LAYER_CELLS:
            cause = f"it spans {self.columns}x{self.rows} cells, and the limit is {MAX_LAYER_CELLS:,}"
            raise ContentError(level.file, "", cause)
        self._off_grid = ColumnRuns(self.rows, self._combine)
        self._marked: dict[Cell, TileKind] = {}  # on a staggered map, the cells that objects cover
        self._one_object = ColumnRuns(self.rows, self._combine)

    def classify(self, index: int, value: int) -> Classification:
        """Classify a cell value of the layer with this index. Cached."""
        if (index, value) not in self._classified:
            self._classified[index, value] = self.verdict(index, value).found or AIR
        return self._classified[index, value]

    def verdict(self, index: int, value: int) -> Verdict:
        """What a cell value of the layer with this index is taken for, and why."""
        layer = self.layers[index]
        if not value & TILE_MASK:
            return Verdict()
        if isinstance(layer, TextLayer):
            return Verdict(self._classifier.legend.get(chr(value)), "the legend")
        if isinstance(layer, ValueLayer):
            verdict = self._classifier.of_value(value, layer)
        elif self.auto_tile_source(index) is None:
            verdict = self._tiles.classify(value, layer)
        else:
            return Verdict(None, "these are the auto-tiles of an IntGrid")
        if not verdict.found and layer is self._tiles.fallback_solid_layer:
            return Verdict(self._classifier.kinds["solid"], "a guess, since nothing is marked as solid")
        return verdict

    def is_solid(self, index: int, value: int) -> bool:
        return has_role(self.classify(index, value), "solid")

    def set_fallback_solid_layer(self, layer: GridLayer | None) -> None:
        """Treat every unclassified tile or value on this layer as solid."""
        self._tiles.fallback_solid_layer = layer
        self._classified.clear()
        self._rasterized.clear()

    def value_counts(self, index: int) -> Mapping[int, int]:
        """How often each value occurs in a layer."""
        if index not in self._counts:
            self._counts[index] = Counter(filter(None, self.layers[index].cells))
        return self._counts[index]

    def auto_tile_source(self, index: int) -> int | None:
        """If this layer holds an IntGrid's auto-tiles, the index of that IntGrid; otherwise None."""
        below = self.layers.get(index - 1)
        return index - 1 if isinstance(below, ValueLayer) and below.name == self.layers[index].name else None

    def add(self, polygons: Sequence[CollisionPolygon]) -> None:
        """Add collision polygons that belong to no layer's cell, such as an object's. They are in level pixels."""
        if self.level.staggered:
            cells = (cell for polygon in polygons for cell in self._staggered_cells_in(polygon))
            self._marked.update(cells)
            return
        # An object's own parts are merged first, so that it meets the other objects whole.
        for column, rows, kind in self._runs(polygons, 0.0, 0.0, ((0, 0), (self.columns, self.rows))):
            self._one_object.add(column, rows, kind)
        self._one_object.move_into(self._off_grid)

    def build(self) -> Generator[None, None, Terrain]:
        """Make the Terrain, in short steps."""
        rows = [[0] * self.columns for _ in range(self.rows)]
        for index, layer in self.layers.items():
            values = []
            for value in sorted(set(layer.cells)):
                values += [value] if self._polygons(index, value) else []
                yield
            if (layer.cell_width, layer.cell_height) == (self.width, self.height):
                yield from self._write_rows(rows, index, values)
            elif values:
                for position, value in enumerate(layer.cells):
                    if value:
                        self._write_cells(
                            rows, self.rasterize(index, position % layer.columns, position // layer.columns, value)
                        )
            for extra in layer.extras if isinstance(layer, TileLayer) else ():
                self.add([translated(polygon, extra.x, extra.y) for polygon in self._polygons(index, extra.cell)])
        self._off_grid.write_over(rows)
        return Terrain(rows, self.kinds, self.width, self.height)

    def rasterize(self, index: int, column: int, row: int, value: int) -> CellKinds:
        """The terrain cells that a value covers when it is in this cell of a layer, and the kind it gives each."""
        layer = self.layers[index]
        left, x = divmod(layer.x + column * layer.cell_width, self.width)
        bottom, y = divmod(layer.y + row * layer.cell_height, self.height)
        key = (index, value, x, y)
        if key not in self._rasterized:
            reach = self._reach(index, value)
            self._rasterized[key] = self._slice(
                self._polygons(index, value), x, y, ((-reach, -reach), (reach + 1, reach + 1))
            )
            self._max_reach = max([self._max_reach, *(abs(shift) for cell in self._rasterized[key] for shift in cell)])
        return {(int(left) + dx, int(bottom) + dy): kind for (dx, dy), kind in self._rasterized[key].items()}

    def kind_at(self, cell: Cell, changes: Changes) -> TileKind:
        """Recompute one terrain cell from every layer, with `changes` applied."""
        total = 0
        for index, layer in self.layers.items():
            reach = (self._max_reach + 1) * max(self.width, self.height)
            columns = _cells_near(cell[0] * self.width - layer.x, self.width, reach, layer.cell_width, layer.columns)
            for row in _cells_near(cell[1] * self.height - layer.y, self.height, reach, layer.cell_height, layer.rows):
                for column in columns:
                    if value := changes.get((index, column, row), layer.at(column, row)):
                        total = self._combine(total, self.rasterize(index, column, row, value).get(cell, 0))
        return self.kinds[self._combine(total, self._off_grid.get(*cell))]

    def staggered_kind(self, column: int, row: int, changes: Changes) -> TileKind:
        """A cell's kind on a staggered or hexagonal map: the frontmost that is solid, or else the frontmost."""
        found = [
            self.classify(index, changes.get((index, column, row), layer.at(column, row)) or 0)
            for index, layer in self.layers.items()
        ]
        found.append(self._marked.get((column, row), AIR))
        kinds = [kind for kind in reversed(found) if isinstance(kind, TileKind) and kind is not AIR]
        return next((kind for kind in kinds if has_role(kind, "solid")), kinds[0] if kinds else AIR)

    def _staggered_cells_in(self, polygon: CollisionPolygon) -> Iterator[tuple[Cell, TileKind]]:
        """The cells of a staggered or hexagonal map whose middles a polygon covers, each with its kind."""
        projection, kind = self.level.staggered, TileKind(polygon.name, (polygon.base_part,))
        assert projection
        (step_x, step_y), (slots, lines), (width, height) = (
            projection.step,
            projection.lattice_size,
            projection.cell_size,
        )
        for line in range(lines):
            y = self.level.height - height / 2 - line * step_y
            for left, right in spans_at(polygon.outline, y):
                first, last = ceil((left - width / 2) / step_x), floor((right - width / 2) / step_x)
                cells = (projection.from_lattice(slot, line) for slot in range(max(first, 0), min(last + 1, slots)))
                yield from ((cell, kind) for cell in cells if cell)

    def _reach(self, index: int, value: int) -> int:
        """How many cells from its own a tile's collision may extend: its image's size, and one more for overhang."""
        layer = self.layers[index]
        size: float = max(layer.cell_width, layer.cell_height)
        if value and isinstance(layer, TileLayer):
            tile = self.level.tiles[value & TILE_MASK]
            size = max(tile.width, tile.height) + max(map(abs, tile.offset))
        return min(ceil(size / min(self.width, self.height)) + 1, _MAX_REACH)

    def _polygons(self, index: int, value: int) -> list[CollisionPolygon]:
        layer, kind = self.layers[index], self.classify(index, value)
        if not isinstance(kind, TileKind) or kind is AIR or self.level.staggered:
            return []
        if not isinstance(layer, TileLayer):
            return kind_polygons(kind, layer.cell_width, layer.cell_height)
        return self._tiles.in_cell(value, kind, layer)

    def _slice(self, polygons: Iterable[CollisionPolygon], x: float, y: float, reach: tuple[Cell, Cell]) -> CellKinds:
        cell_kinds: CellKinds = {}
        for column, rows, kind in self._runs(polygons, x, y, reach):
            for row in rows:
                cell_kinds[column, row] = self._combine(cell_kinds.get((column, row), 0), kind)
        return cell_kinds

    def _runs(
        self, polygons: Iterable[CollisionPolygon], x: float, y: float, reach: tuple[Cell, Cell]
    ) -> Iterator[tuple[int, range, int]]:
        """Cut polygons into vertical runs of cells: a column, its rows, and the kind that they all get."""
        for polygon in polygons:
            if not polygon.outline:
                yield 0, range(1), self._index(TileKind(polygon.name))
            cut = cut_into_cells(translated(polygon, x, y).outline, polygon.base_part, self.width, self.height, reach)
            for column, rows, part in cut:
                yield column, rows, self._index(TileKind(polygon.name, (part,)))

    def _write_cells(self, rows: list[list[int]], cell_kinds: CellKinds) -> None:
        for (column, row), kind in cell_kinds.items():
            if 0 <= column < self.columns and 0 <= row < self.rows:
                rows[row][column] = self._combine(rows[row][column], kind)

    def _write_rows(self, rows: list[list[int]], index: int, values: Sequence[int]) -> Iterator[None]:
        """Fast path for a layer with the terrain's cell size: write whole rows, once per offset its tiles cover."""
        layer = self.layers[index]
        shifts: dict[Cell, dict[int, int]] = {}
        for value in values:
            for shift, kind in self.rasterize(index, 0, 0, value).items():
                shifts.setdefault(shift, {})[value] = kind
            yield
        for (dx, dy), kinds in sorted(shifts.items()):
            first, end = max(0, -dx), min(layer.columns, self.columns - dx)
            for row in range(max(0, -dy), min(layer.rows, self.rows - dy)) if first < end else ():
                cells = layer.cells[row * layer.columns + first : row * layer.columns + end]
                if not kinds.keys().isdisjoint(cells):
                    pairs = zip(rows[row + dy][first + dx : end + dx], map(kinds.get, cells), strict=True)
                    rows[row + dy][first + dx : end + dx] = [
                        old if not new else new if not old else self._combine(old, new) for old, new in pairs
                    ]
                    yield

    def _index(self, kind: TileKind) -> int:
        if kind not in self._indices:
            self._indices[kind] = len(self.kinds)
            self.kinds.append(kind)
        return self._indices[kind]

    def _combine(self, under: int, over: int) -> int:
        """The index of the kind that results when two kinds share a cell."""
        if not under or not over or under == over:
            return under or over
        if (under, over) not in self._combined:
            self._combined[under, over] = self._index(_merge_kinds(self.kinds[under], self.kinds[over]))
        return self._combined[under, over]


def _merge_kinds(under: TileKind, over: TileKind) -> TileKind:
    """Merge two kinds that share a cell. Adjacent boxes are joined, so that an offset wall has no seams."""
    parts = list(under.parts)
    for part in over.parts:
        while joinable := next(((old, both) for old in parts if (both := _join_boxes(old, part))), None):
            parts.remove(joinable[0])
            part = joinable[1]
        parts.append(part)
    if whole := [part for part in parts if fills_cell(part)]:
        parts = [whole[-1], *(part for part in parts if part.role not in ("solid", "one_way"))]
    walkable = [kind for kind in (over, under) if any(p.role in ("solid", "one_way") for p in kind.parts)]
    named = walkable[0] if walkable else over if over.parts else under
    return TileKind(named.name, tuple(dict.fromkeys(parts)))


def _join_boxes(a: Part, b: Part) -> Part | None:
    """The union of two boxes, if they have the same role and surface and their union is a box."""
    alike = (a.role, a.friction, a.conveyor, a.spring) == (b.role, b.friction, b.conveyor, b.spring)
    if not alike or a.top_right is not None or b.top_right is not None:
        return None
    side_by_side = (a.bottom, a.top) == (b.bottom, b.top) and a.left <= b.right and b.left <= a.right
    stacked = (a.left, a.right) == (b.left, b.right) and a.bottom <= b.top and b.bottom <= a.top
    if not side_by_side and not (stacked and a.role != "one_way"):
        return None
    box = (min(a.left, b.left), min(a.bottom, b.bottom), max(a.right, b.right), max(a.top, b.top))
    return Part(a.role, *box, None, a.friction, a.conveyor, a.spring)


def _cells_near(start: float, length: float, reach: float, size: float, count: int) -> range:
    return range(max(floor((start - reach) / size), 0), min(ceil((start + length + reach) / size), count))


def _blank_layer(level: Level) -> TextLayer:
    """Somewhere to put tiles in a level that has no layer, as the arena of a game with no levels has none."""
    width, height = level.tile_width, level.tile_height
    columns, rows = ceil(level.width / width), ceil(level.height / height)
    cells = array("I", [0]) * (columns * rows)
    return TextLayer(name="text", columns=columns, rows=rows, cell_width=width, cell_height=height, cells=cells)
