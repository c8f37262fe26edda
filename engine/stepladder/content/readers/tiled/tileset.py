"""Reads one Tiled tileset: a grid cut from one image, or a collection of images."""

import binascii
from dataclasses import replace

from stepladder.components.projection import Projection
from stepladder.content.files.size_limits import MAX_TILES
from stepladder.content.images.image_file import ImageFile, Rect
from stepladder.content.model.level import Tile, TileShape
from stepladder.content.model.shapes import EditorShape, outline_shape
from stepladder.content.model.terrain_set import TerrainSet
from stepladder.content.readers.context import ReadContext
from stepladder.content.readers.table import Table
from stepladder.content.readers.tiled.geometry import ALIGNMENTS, CoordinateSpace
from stepladder.content.readers.tiled.projected import ground_shape
from stepladder.content.readers.tiled.properties import PropertyReader, class_of
from stepladder.content.readers.tiled.terrain_sets import read_terrain_sets
from stepladder.core.errors import ContentError


def has_image(table: Table) -> bool:
    return bool(table.text("image", "") or table.text("imagedata", ""))


def image_of(table: Table, context: ReadContext) -> ImageFile:
    """The image of a tileset, a tile or an image layer."""
    color = table.color("transparentcolor")
    key = (color.red, color.green, color.blue) if color else None
    if name := table.text("image", ""):
        return ImageFile(context.find(table, name, "image"), key)
    try:
        return ImageFile(table.file, key, binascii.a2b_base64(table.text("imagedata")))
    except ValueError:
        raise table.error("its embedded image is not valid base64") from None


class Tileset:
    """A tileset's `tiles` by local id. Their animations use local ids too.

    A tile whose image can't be read is in `broken` instead, which is an error only if the map uses it.
    """

    def __init__(self, table: Table, cell: tuple[int, int], context: ReadContext, reader: PropertyReader) -> None:
        self.name = table.text("name", "")
        self._table = table = table.at(f'tileset "{self.name}"')
        self._context, self._reader = context, reader
        self._cell = cell if table.text("tilerendersize", "tile") == "grid" else None
        self._keeps_aspect = table.text("fillmode", "stretch") == "preserve-aspect-fit"
        self._offset = table.child("tileoffset").number("x", 0), table.child("tileoffset").number("y", 0)
        self.alignment = table.choice("objectalignment", [*ALIGNMENTS, "unspecified"], "unspecified")
        self.tiles: dict[int, Tile] = {}
        self.broken: dict[int, ContentError] = {}
        self._terrain_sets: dict[tuple[int, int], list[TerrainSet]] = {}
        if is_grid := has_image(table):
            self._cut_grid()
        for number, entry in _tile_entries(table):
            if not is_grid and has_image(entry):
                self._add_image(number, entry)
            if number in self.tiles:
                with context.errors.collecting():
                    self.tiles[number] = self._with_metadata(self.tiles[number], entry)

    def terrain_sets(self, first_gid: int, end: int) -> list[TerrainSet]:
        """Its terrain sets, in a map that gives it the global ids from `first_gid` to just before `end`."""
        if (first_gid, end) not in self._terrain_sets:
            keys = {first_gid + number for number in self.tiles if first_gid + number < end}
            self._terrain_sets[first_gid, end] = list(read_terrain_sets(self._table, first_gid, keys))
        return self._terrain_sets[first_gid, end]

    def fit(self, rect: Rect, width: float, height: float) -> tuple[float, float, float, float]:
        """Fit a tile in a box. Returns its centre's offset from the box's centre (y down), and its size."""
        scale_x, scale_y = width / rect[2], height / rect[3]
        if self._keeps_aspect:
            scale_x = scale_y = min(scale_x, scale_y)
            width, height = rect[2] * scale_x, rect[3] * scale_y
        return self._offset[0] * scale_x, self._offset[1] * scale_y, width, height

    def _cut_grid(self) -> None:
        table = self._table
        width, height = table.integer("tilewidth", least=1), table.integer("tileheight", least=1)
        margin, spacing = table.integer("margin", 0, least=0), table.integer("spacing", 0, least=0)
        image = image_of(table, self._context)
        image_width, image_height = self._context.size(image)
        # As in Tiled, the image as it is now decides the grid, and the far edges need no margin.
        columns = (image_width - margin + spacing) // (width + spacing)
        rows = (image_height - margin + spacing) // (height + spacing)
        if columns < 1 or rows < 1:
            raise table.error(f"its image is {image_width}x{image_height}, too small for one {width}x{height} tile")
        saved_columns, saved_count = table.integer("columns", 0), table.integer("tilecount", 0)
        if saved_columns not in (0, columns) or saved_count > columns * rows:
            cause = f"its image now holds {columns}x{rows} tiles, not what it did when this was saved"
            self._context.warn(table.error(f"{cause}; open the map in Tiled, check it and save it"))
        count = max(columns * rows, saved_count)
        if count > MAX_TILES:
            raise table.error(f"it has {count:,} tiles, and the limit is {MAX_TILES:,}")
        for number in range(count):
            row, column = divmod(number, columns)
            left, top = margin + column * (width + spacing), margin + row * (height + spacing)
            self._add(number, image, (left, top, width, height))

    def _add_image(self, number: int, entry: Table) -> None:
        try:
            image = image_of(entry, self._context)
            whole_width, whole_height = self._context.size(image)
        except ContentError as error:
            self.broken[number] = error
            return
        left, top = entry.integer("x", 0, least=0), entry.integer("y", 0, least=0)
        width = min(entry.integer("width", 0, least=0) or whole_width, whole_width)
        height = min(entry.integer("height", 0, least=0) or whole_height, whole_height)
        self._add(number, image, (left, top, width, height))

    def _add(self, number: int, image: ImageFile, rect: Rect) -> None:
        box_width, box_height = self._cell or rect[2:]
        x, y, width, height = self.fit(rect, box_width, box_height)
        offset = ((box_width - width) / 2 + x, (box_height - height) / 2 - y)
        self.tiles[number] = Tile(
            id=number, tileset=self.name, image=image, rect=rect, width=width, height=height, offset=offset
        )

    def _slanted(self, shape: Table, space: CoordinateSpace) -> EditorShape | None:
        """In a tileset with an isometric grid, a collision shape is drawn on a diamond at the image's bottom left."""
        grid = self._table.child("grid")
        if grid.text("orientation", "") != "isometric":
            return None
        cell = Projection("isometric", 1, 1, grid.integer("width", least=1), grid.integer("height", least=1))
        ground = ground_shape(shape, CoordinateSpace(0, cell.tile_height), cell)
        points = [cell.to_picture(*point) for point in ground.corners()]
        kind = ground.kind if ground.kind in ("point", "polyline") else "polygon"
        return outline_shape(kind, [(x * space.scale_x, y * space.scale_y) for x, y in points])

    def _with_metadata(self, tile: Tile, entry: Table) -> Tile:
        """Add a tile's class, properties, collision shapes and animation."""
        space = CoordinateSpace(0, tile.height, tile.width / tile.rect[2], tile.height / tile.rect[3])
        shapes = (
            TileShape(
                shape=self._slanted(shape, space) or space.shape(shape),
                name=shape.text("name", ""),
                class_name=class_of(shape),
                properties=self._reader.with_defaults(class_of(shape), self._reader.own(shape)),
            )
            for shape in entry.child("objectgroup").children("objects")
        )
        frames = entry.children("animation")
        return replace(
            tile,
            class_name=class_of(entry),
            properties=self._reader.with_defaults(class_of(entry), self._reader.own(entry)),
            shapes=tuple(shapes),
            animation=tuple((each.integer("tileid"), each.number("duration", 0) / 1000) for each in frames),
        )


def _tile_entries(tileset: Table) -> list[tuple[int, Table]]:
    if isinstance(tileset.data.get("tiles"), dict) or "tileproperties" in tileset:
        entries = _old_tile_entries(tileset)
    else:
        entries = tileset.children("tiles")
    numbered = ((entry.integer("id", least=0), entry) for entry in entries)
    return [(number, entry.at(f"{tileset.place}, tile {number}")) for number, entry in numbered]


def _old_tile_entries(tileset: Table) -> list[Table]:
    """Read the JSON of Tiled before 1.2, which kept tile metadata in three tables keyed by id."""
    tiles, values, types = (tileset.child(key) for key in ("tiles", "tileproperties", "tilepropertytypes"))
    entries = (
        {**tiles.child(key).data, "id": key, "properties": values.data.get(key), "propertytypes": types.data.get(key)}
        for key in {**tiles.data, **values.data}
    )
    return [Table(entry, tileset.file, tileset.place) for entry in entries]
