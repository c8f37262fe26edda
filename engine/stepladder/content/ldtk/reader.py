"""Builds a Level from one level of an LDtk project."""

from typing import Any

from stepladder.content.cells import bottom_up, check_size, check_total, empty_cells, read_cells
from stepladder.content.images import ImageFile
from stepladder.content.ldtk.fields import CellCentre, read_fields
from stepladder.content.ldtk.project import Entry, Project, open_json
from stepladder.content.ldtk.tilesets import Tilesets
from stepladder.content.level import (
    FLIP_X,
    FLIP_Y,
    WHITE,
    ImageLayer,
    Layer,
    Level,
    LevelObject,
    ObjectLayer,
    PlacedTile,
    Point,
    TileLayer,
    ValueLayer,
)
from stepladder.content.record import Record
from stepladder.content.shapes import Shape
from stepladder.content.sources import Sources

_KINDS = ("IntGrid", "Entities", "Tiles", "AutoLayer")
_FLIPS = (0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y)


def read_ldtk_level(project: Project, name: str | None) -> Level:
    return _LevelReader(project, project.entry(name)).level()


class _LevelReader:
    def __init__(self, project: Project, entry: Entry) -> None:
        self._project = project
        self._entry = entry
        self._sources = Sources(project.document.file)
        self._tilesets = Tilesets(self._sources)
        self._record = entry.record
        if "layerInstances" not in entry.record and (path := entry.record.text("externalRelPath", "")):
            self._record = open_json(self._sources.find(entry.record, path, "level file")).at(entry.record.place)

    def level(self) -> Level:
        project, entry, record, sources = self._project, self._entry, self._record, self._sources
        stored = [
            layer.at(f'{record.place}, layer "{layer.text("__identifier")}"')
            for layer in reversed(record.children("layerInstances"))
        ]
        check_total(record, sum(columns * rows for columns, rows in map(_size_of, stored)))
        grid = self._main_grid(stored)
        check_size(record, -(-entry.width // grid), -(-entry.height // grid))
        layers: list[Layer] = []
        with sources.problems.collecting():
            layers += self._backdrop()
        for layer in stored:
            with sources.problems.collecting():
                layers += self._layers_of(layer)
        properties = read_fields(record, project, self._centres(0, 0, grid))
        sources.problems.raise_if_any()
        return Level(
            name=entry.name,
            file=str(project.document.file),
            format="ldtk",
            width=entry.width,
            height=entry.height,
            tile_width=grid,
            tile_height=grid,
            layers=tuple(layers),
            tiles=self._tilesets.tiles,
            properties=properties,
            background=record.color("__bgColor"),
            parallax_origin=(entry.width / 2, entry.height / 2),
            world=entry.world,
            world_position=(entry.left, entry.bottom),
            world_depth=record.integer("worldDepth", 0),
            neighbours=project.neighbours(entry),
            files=tuple(sources.files),
            warnings=tuple(sources.warnings),
        )

    def _main_grid(self, layers: list[Record]) -> int:
        """The cell size that most layers have, IntGrids counting double."""
        sizes = [layer.integer("__gridSize", least=1) for layer in layers]
        sizes += [size for size, layer in zip(sizes, layers, strict=True) if layer.text("__type", "") == "IntGrid"]
        return max(sizes, key=sizes.count, default=self._project.document.integer("defaultGridSize", 16, least=1))

    def _centres(self, left: float, top: float, grid: int) -> CellCentre:
        return lambda column, row: Point(left + (column + 0.5) * grid, self._entry.height - top - (row + 0.5) * grid)

    def _backdrop(self) -> list[Layer]:
        path = self._record.text("bgRelPath", "")
        if not path:
            return []
        image = ImageFile(self._sources.find(self._entry.record, path, "background image"))
        size, place = self._sources.size(image), self._record.child("__bgPos")
        crop = Record(dict(zip("xywh", place.items("cropRect"), strict=False)), place.file, place.place)
        repeats = self._record.text("bgPos", "") == "Repeat"
        whole = zip("xywh", (0, 0, *size), (*size, *size), strict=True)
        x, y, width, height = (
            full if repeats else max(0, min(round(crop.number(key, full)), most)) for key, full, most in whole
        )
        (left, top), (across, down) = place.pair("topLeftPx", (0, 0)), place.pair("scale", (1, 1))
        return [
            ImageLayer(
                name="Background",
                image=image,
                rect=(x, y, width, height),
                x=left,
                y=self._entry.height - top - height * down,
                width=width * across,
                height=height * down,
                repeat_x=repeats,
                repeat_y=repeats,
            )
        ]

    def _layers_of(self, layer: Record) -> list[Layer]:
        definition = self._project.definition("layers", layer, "layerDefUid")
        left, top = layer.number("__pxTotalOffsetX", 0), layer.number("__pxTotalOffsetY", 0)
        common: dict[str, Any] = {
            "name": layer.text("__identifier"),
            "visible": layer.flag("visible", True),
            "opacity": min(max(layer.number("__opacity", 1), 0), 1),
            "parallax": (1 - definition.number("parallaxFactorX", 0), 1 - definition.number("parallaxFactorY", 0)),
            "offset": (left, -top),
        }
        kind, grid = layer.choice("__type", _KINDS), layer.integer("__gridSize", least=1)
        if kind == "Entities":
            objects = []
            for entity in layer.children("entityInstances"):
                with self._sources.problems.collecting():
                    objects.append(self._object(entity, layer, left, top, grid))
            return [ObjectLayer(**common, objects=tuple(objects), draw_order=tuple(range(len(objects))))]
        columns, rows = _size_of(layer)
        common |= {"columns": columns, "rows": rows, "cell_width": grid, "cell_height": grid}
        common |= {"x": left, "y": self._entry.height - top - rows * grid}
        layers: list[Layer] = []
        if kind != "IntGrid" or layer.items("autoLayerTiles"):
            layers.append(self._tile_layer(layer, common))
        if kind == "IntGrid":
            shown = {"visible": common["visible"] and not layers}
            layers.insert(0, _value_layer(layer, definition, common | shown))
        return layers

    def _tile_layer(self, layer: Record, common: dict[str, Any]) -> TileLayer:
        """A tile goes in its cell unless something that was placed before it, and so lies under it, is in the way."""
        columns, rows, grid = common["columns"], common["rows"], common["cell_width"]
        cells, extras = empty_cells(columns * rows), []
        covered: set[tuple[int, int]] = set()
        placed = layer.children("gridTiles") + layer.children("autoLayerTiles")
        if placed and "__tilesetDefUid" in layer:
            tileset = self._project.definition("tilesets", layer, "__tilesetDefUid")
            size = tileset.integer("tileGridSize", least=1)
            for tile in placed:
                (x, y), (source_x, source_y) = tile.pair("px"), tile.pair("src")
                key = self._tilesets.key(tileset, (int(source_x), int(source_y), size, size))
                if not key:
                    continue
                cell, opacity = key | _FLIPS[tile.integer("f", 0) & 3], min(max(tile.number("a", 1), 0), 1)
                column, row = int(x // grid), int(y // grid)
                index = (rows - 1 - row) * columns + column
                on_grid = size == grid and not (x % grid or y % grid) and 0 <= column < columns and 0 <= row < rows
                if on_grid and opacity == 1 and not cells[index] and (column, row) not in covered:
                    cells[index] = cell
                    continue
                extras.append(PlacedTile(cell, common["x"] + x, common["y"] + rows * grid - y - size, opacity))
                if size == grid:
                    covered.update((column + i, row + j) for i in {0, bool(x % grid)} for j in {0, bool(y % grid)})
        return TileLayer(**common, cells=cells, extras=tuple(extras))

    def _object(self, entity: Record, layer: Record, left: float, top: float, grid: int) -> LevelObject:
        name = entity.text("__identifier")
        (x, y), (pivot_x, pivot_y) = entity.pair("px"), entity.pair("__pivot", (0, 0))
        entity = entity.at(f'{layer.place}, entity "{name}" at {x:g}, {y:g}')
        definition = self._project.definition("entities", entity, "defUid")
        width, height = (entity.integer(key, definition.integer(key, grid), least=0) for key in ("width", "height"))

        def box(kind: Any, width: float, height: float) -> Shape:
            centre_y = self._entry.height - (top + y + (0.5 - pivot_y) * height)
            return Shape(kind, left + x + (0.5 - pivot_x) * width, centre_y, width, height)

        cell, picture = self._tile_of(entity.child("__tile")), None
        if cell:
            tile, mode = self._tilesets.tiles[cell], definition.text("tileRenderMode", "Stretch")
            fit = min(width / max(tile.width, 1), height / max(tile.height, 1))
            scale = fit if mode == "FitInside" else 1 if mode.startswith("FullSize") else 0
            picture = box("rectangle", tile.width * scale, tile.height * scale) if scale else None
        return LevelObject(
            id=entity.text("iid", ""),
            shape=box("ellipse" if definition.text("renderMode", "") == "Ellipse" else "rectangle", width, height),
            place=entity.place,
            class_name=name,
            properties=read_fields(entity, self._project, self._centres(left, top, grid)),
            cell=cell,
            picture=picture,
            color=entity.color("__smartColor"),
            tags=tuple(map(str, entity.items("__tags"))),
        )

    def _tile_of(self, tile: Record) -> int:
        if "tilesetUid" not in tile:
            return 0
        box = Record(dict(zip("xywh", tile.items("srcRect"), strict=False)), tile.file) if "srcRect" in tile else tile
        x, y, width, height = (box.integer(key, least=0) for key in "xywh")
        return self._tilesets.key(self._project.definition("tilesets", tile, "tilesetUid"), (x, y, width, height))


def _size_of(layer: Record) -> tuple[int, int]:
    size = layer.integer("__cWid", least=1), layer.integer("__cHei", least=1)
    check_size(layer, *size)
    return size


def _value_layer(layer: Record, definition: Record, common: dict[str, Any]) -> ValueLayer:
    if "intGridCsv" not in layer and "intGrid" in layer:
        raise layer.error("it was saved by an LDtk older than 0.8; open the project in LDtk and save it again")
    groups = {
        group.integer("uid"): group.text("identifier", "") for group in definition.children("intGridValuesGroups")
    }
    values = {
        each.integer("value", number): each for number, each in enumerate(definition.children("intGridValues"), 1)
    }
    cells = bottom_up(read_cells(layer, "intGridCsv", common["columns"], common["rows"]), common["columns"])
    # LDtk leaves cells as they were when their value is deleted from the definition, so those have no name.
    unlisted = sorted(set(cells) - values.keys() - {0})
    return ValueLayer(
        **common,
        cells=cells,
        names=dict.fromkeys(unlisted, "") | {value: each.text("identifier", "") for value, each in values.items()},
        group_names={value: groups.get(each.integer("groupUid", 0), "") for value, each in values.items()},
        colors=dict.fromkeys(unlisted, WHITE) | {value: each.color("color") or WHITE for value, each in values.items()},
    )
