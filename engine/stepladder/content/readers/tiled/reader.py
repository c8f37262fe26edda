"""Builds a Level from a Tiled map."""

from typing import NamedTuple

from stepladder.content.model.level import TILE_MASK, ImageLayer, Layer, Level, ObjectLayer, TileLayer
from stepladder.content.readers.context import ReadContext
from stepladder.content.readers.table import Table
from stepladder.content.readers.tile_data import Cells, check_size, check_total, empty_cells, flip_rows, read_cells
from stepladder.content.readers.tiled.geometry import CoordinateSpace
from stepladder.content.readers.tiled.gid_table import GidTable, TilesetCache
from stepladder.content.readers.tiled.layers import UnreadLayer, flatten
from stepladder.content.readers.tiled.objects import ObjectReader
from stepladder.content.readers.tiled.projected import picture_space, read_projection
from stepladder.content.readers.tiled.properties import PropertyReader
from stepladder.content.readers.tiled.tileset import has_image, image_of

_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")
_MAX_UNKNOWN_TILES = 10  # reported for one layer


class _Area(NamedTuple):
    """A rectangle of cells in Tiled's coordinates, y down."""

    left: int
    top: int
    columns: int
    rows: int

    @staticmethod
    def of(table: Table, columns: int | None = None, rows: int | None = None) -> "_Area":
        size = table.integer("width", columns, least=0), table.integer("height", rows, least=0)
        check_size(table, *size)
        return _Area(table.integer("x", 0), table.integer("y", 0), *size)


def read_tiled_map(document: Table, tilesets: TilesetCache | None = None) -> Level:
    """`tilesets` is shared by the maps of a world. A map with warnings adds nothing, so that the next has them too."""
    known = dict(tilesets or {})
    level = _MapReader(document, known).level()
    if tilesets is not None and not level.warnings:
        tilesets.update(known)
    return level


class _MapReader:
    def __init__(self, document: Table, tilesets: TilesetCache) -> None:
        self._document = document
        self._context = ReadContext(document.file)
        self._properties = PropertyReader(document.file, self._context)
        self._cell = document.integer("tilewidth", least=1), document.integer("tileheight", least=1)
        self._layers = list(flatten(document, self._properties))
        grids = [layer.table for layer in self._layers if layer.kind == "tilelayer"]
        self._infinite = document.flag("infinite") or any(grid.items("chunks") for grid in grids)
        self._area = area = self._map_area(grids)
        check_total(document, sum(each.columns * each.rows for each in map(self._layer_area, grids)))
        self._projection = projection = read_projection(document, *area)
        self._isometric = projection if projection and projection.is_isometric else None
        self._gids = GidTable(document, self._cell, self._context, self._properties, tilesets)
        self._objects = ObjectReader(self._gids, self._context, self._properties, self._isometric)
        if self._isometric:
            self._cell = self._cell[1], self._cell[1]
        self._grid_space = CoordinateSpace(-area.left * self._cell[0], (area.top + area.rows) * self._cell[1])
        self._space = picture_space(document, projection, area.left, area.top) if projection else self._grid_space

    def level(self) -> Level:
        document, context = self._document, self._context
        build = {"tilelayer": self._tile_layer, "objectgroup": self._object_layer, "imagelayer": self._image_layer}
        layers: list[Layer] = []
        for source in self._layers:
            with context.errors.collecting():
                layers.append(build[source.kind](source))
        class_name = document.text("class", "")
        properties = self._properties.with_defaults(class_name, self._properties.own(document))
        context.errors.raise_if_any()
        origin = self._space.moved(document.number("parallaxoriginx", 0), document.number("parallaxoriginy", 0))
        width, height = self._area.columns * self._cell[0], self._area.rows * self._cell[1]
        if self._projection and not self._isometric:
            width, height = self._projection.size
        return Level(
            name=document.file.stem,
            file=str(document.file),
            format="tiled",
            width=width,
            height=height,
            tile_width=self._cell[0],
            tile_height=self._cell[1],
            layers=tuple(layers),
            tiles=self._gids.tiles,
            terrain_sets=tuple(self._gids.terrain_sets),
            class_name=class_name,
            properties=properties,
            background=document.color("backgroundcolor"),
            projection=self._projection,
            render_order=document.choice("renderorder", _RENDER_ORDERS, "right-down"),
            parallax_origin=(origin.left, origin.top),
            files=tuple(context.files),
            warnings=tuple(context.warnings),
        )

    def _map_area(self, grids: list[Table]) -> _Area:
        """The map's size, or the bounds of an infinite map's chunks."""
        document = self._document
        chunks = [_Area.of(chunk) for grid in grids for chunk in grid.children("chunks")]
        chunks = [chunk for chunk in chunks if chunk.columns and chunk.rows]
        if chunks:
            left, top = min(chunk.left for chunk in chunks), min(chunk.top for chunk in chunks)
            right = max(chunk.left + chunk.columns for chunk in chunks)
            bottom = max(chunk.top + chunk.rows for chunk in chunks)
            area = _Area(left, top, right - left, bottom - top)
        else:
            area = _Area(0, 0, document.integer("width", least=1), document.integer("height", least=1))
        check_size(document, area.columns, area.rows)
        return area

    def _layer_area(self, table: Table) -> _Area:
        return self._area if self._infinite else _Area.of(table, self._area.columns, self._area.rows)

    def _tile_layer(self, source: UnreadLayer) -> Layer:
        area = self._layer_area(source.table)
        space = self._grid_space if self._projection else self._space_of(source)
        corner = space.moved(area.left * self._cell[0], (area.top + area.rows) * self._cell[1])
        layer = TileLayer(
            **source.common(),
            columns=area.columns,
            rows=area.rows,
            cell_width=self._cell[0],
            cell_height=self._cell[1],
            cells=flip_rows(self._cells(source.table, area), area.columns),
            x=corner.left,
            y=corner.top,
            first_cell=(area.left, area.top),
        )
        unknown = (cell for cell in sorted(set(layer.cells)) if cell & TILE_MASK not in self._gids.listed)
        for cell, _ in zip(unknown, range(_MAX_UNKNOWN_TILES), strict=False):
            row, column = divmod(layer.cells.index(cell), layer.columns)
            with self._context.errors.collecting():
                self._gids.check(cell, source.table.at(layer.place_of(column, row)))
        return layer

    def _cells(self, table: Table, area: _Area) -> Cells:
        compression = None
        if table.choice("encoding", ("csv", "base64", ""), "") == "base64":
            compression = table.choice("compression", ("zlib", "gzip", "zstd", ""), "")
        chunks = table.children("chunks")
        source = table.data.get("data")
        is_blank = not source or (isinstance(source, str) and source.isspace())
        if not self._infinite or not (chunks or is_blank):
            return read_cells(table, "data", area.columns, area.rows, compression)
        cells = empty_cells(area.columns * area.rows)
        for chunk in chunks:
            left, top, columns, rows = _Area.of(chunk)
            part = read_cells(chunk.at(f"{table.place}, chunk at ({left}, {top})"), "data", columns, rows, compression)
            for row in range(rows if columns else 0):
                start = (top - area.top + row) * area.columns + left - area.left
                cells[start : start + columns] = part[row * columns : (row + 1) * columns]
        return cells

    def _object_layer(self, source: UnreadLayer) -> Layer:
        space = self._grid_space if self._isometric else self._space_of(source)
        objects, depths = [], []
        for table in source.table.children("objects"):
            with self._context.errors.collecting():
                objects.append(self._objects.read(table, space, source.base.offset))
                depths.append(table.number("y", 0.0) + (table.number("x", 0.0) if self._isometric else 0.0))
        order = list(range(len(depths)))
        if source.table.text("draworder", "topdown") == "topdown":
            order.sort(key=depths.__getitem__)
        return ObjectLayer(**source.common(), objects=tuple(objects), draw_order=tuple(order))

    def _image_layer(self, source: UnreadLayer) -> Layer:
        table, space = source.table, self._space_of(source)
        image = image_of(table, self._context) if has_image(table) else None
        width, height = self._context.size(image) if image else (0, 0)
        return ImageLayer(
            **source.common(),
            image=image,
            rect=(0, 0, width, height),
            x=space.left,
            y=space.top - height,
            width=width,
            height=height,
            repeat_x=table.flag("repeatx"),
            repeat_y=table.flag("repeaty"),
        )

    def _space_of(self, source: UnreadLayer) -> CoordinateSpace:
        return self._space.moved(source.base.offset[0], -source.base.offset[1])
