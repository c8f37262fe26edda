"""Computes the collision polygons of a tile or a terrain object.

Shapes flip with their tile. A corner within half a pixel (or 2%) of the tile's edge snaps to it. An offset layer, an
oversize tile or a terrain object affects every cell that it covers.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from stepladder.components.terrain import AIR, STOCK_KINDS, Part, TileKind
from stepladder.content.building.classifier import Classifier, Verdict, has_role
from stepladder.content.building.isometric import on_ground, one_cell
from stepladder.content.building.naming_conventions import names_collision, words_of
from stepladder.content.building.shape_slicing import Outline, box_outline, flipped, outlines_of, part_outline, snapped
from stepladder.content.building.tile_images import TileImages
from stepladder.content.codec.decode import from_data
from stepladder.content.model.level import TILE_MASK, Layer, Level, LevelObject, Properties, Tile, TileLayer
from stepladder.content.model.shapes import EditorShape, outline_shape
from stepladder.math import cos_sin_degrees

_SURFACE_FIELDS = ("friction", "conveyor", "spring")
_ONE_WAY_THICKNESS = 0.4  # a platform up to this fraction of its tile's height is one-way
_PARTIAL_THICKNESS = 0.75  # up to this fraction, it collides only where it is opaque


class CollisionPolygon(NamedTuple):
    """A polygon in pixels, the part that gives it its role and surface, and the name of its terrain kind."""

    outline: Outline
    base_part: Part
    name: str


def kind_polygons(kind: TileKind, width: float, height: float) -> list[CollisionPolygon]:
    """A kind's parts as polygons in a box of this size. A kind with no parts gives an empty one, to keep its name."""
    polygons = [CollisionPolygon(part_outline(part, width, height), part, kind.name) for part in kind.parts]
    return polygons if polygons or kind is AIR else [CollisionPolygon((), Part(), kind.name)]


class TileCollision:
    """Computes collision polygons for one level's tiles and objects."""

    def __init__(self, level: Level, classifier: Classifier, images: TileImages) -> None:
        self._level = level
        self._classifier = classifier
        self.images = images
        # False when an IntGrid defines the collision: tile layers are then not classified by their names.
        self.trust_layer_names = True
        self.fallback_solid_layer: Layer | None = None  # treated as solid because nothing else is
        # If there are any, no other tile layer is solid for its name alone. `overruled` holds those that would be.
        self.collision_layers = [layer for layer in level.layers if self._is_for_collision(layer)]
        self.overruled: dict[Layer, str] = {}

    def classify(self, cell: int, layer: Layer) -> Verdict:
        """Classify a tile on a tile layer, by the tile, its layer or its collision shapes."""
        classifier, tile = self._classifier, self._level.tiles[cell & TILE_MASK]
        verdict = self._without_lifts(classifier.of_tile(tile, layer))
        verdict = verdict if verdict.found else self._by_layer(layer)
        if not verdict.found and tile.shapes and not classifier.is_decoration(layer):
            return Verdict(classifier.kinds["solid"], "the collision shapes drawn on it")
        return verdict

    def in_cell(self, cell: int, kind: TileKind, layer: Layer) -> list[CollisionPolygon]:
        """A tile's polygons, in the world's pixels from the bottom left of its cell."""
        tile, projection = self._level.tiles[cell & TILE_MASK], self._level.isometric
        size = self._level.tile_height
        if projection and not self._editor_shapes(tile, kind):
            return self._on_footprint(tile, kind, EditorShape("rectangle", size / 2, size / 2, size, size))
        polygons = [translated(each, *tile.offset) for each in self.of_tile(cell, kind, layer)]
        if projection is None:
            return polygons
        outlines = (snapped(on_ground(each.outline, one_cell(projection)), size, size) for each in polygons)
        return [each._replace(outline=outline) for each, outline in zip(polygons, outlines, strict=True)]

    def of_tile(self, cell: int, kind: TileKind, layer: Layer) -> list[CollisionPolygon]:
        """A tile's polygons, in pixels from the bottom left of its image."""
        tile = self._level.tiles[cell & TILE_MASK]
        place = f'tileset "{tile.tileset}", tile {tile.id}'
        polygons = self._editor_shapes(tile, kind) or self._thin_platform(tile, kind, layer)
        if not polygons:
            polygons = kind_polygons(kind, tile.width, tile.height)
            if all(polygon.base_part.role == "one_way" for polygon in polygons):  # a one-way platform ignores flips
                cell &= TILE_MASK
        return [
            CollisionPolygon(
                flipped(outline, cell, tile.width, tile.height),
                self._with_surface(base_part, tile.properties, place),
                name,
            )
            for outline, base_part, name in polygons
        ]

    def of_object(self, item: LevelObject, kind: TileKind, layer: Layer) -> list[CollisionPolygon]:
        """An object's polygons, in level pixels."""
        if not kind.parts:
            return []
        if item.cell:
            tile, box = self._level.tiles[item.cell & TILE_MASK], item.picture or item.shape
            polygons = _fit_to_box(self.of_tile(item.cell, kind, layer), tile.width, tile.height, box)
            if self._level.isometric:
                drawn = self._editor_shapes(tile, kind)
                polygons = self._lowered(polygons, layer) if drawn else self._on_footprint(tile, kind, item.shape)
        elif kind.parts[0].top_right is not None and not item.shape.points:
            polygons = _fit_to_box(kind_polygons(kind, 1, 1), 1, 1, item.shape)
        else:
            outlines = outlines_of(item.shape, self._level.tile_height / 2)
            polygons = [CollisionPolygon(outline, kind.parts[0], kind.name) for outline in outlines]
        return [
            each._replace(base_part=self._with_surface(each.base_part, item.properties, item.place))
            for each in polygons
        ]

    def bounds(self, cell: int, box: EditorShape) -> tuple[float, float, float, float]:
        """The bounding box of a tile's collision shapes, or else of its opaque pixels, when it is drawn in `box`."""
        tile = self._level.tiles[cell & TILE_MASK]
        drawn = [each.shape.bounds() for each in tile.shapes if each.shape.width and each.shape.height]
        outlines = [box_outline(*each) for each in drawn or [self.images.opaque_bounds(tile)]]
        polygons = [CollisionPolygon(flipped(each, cell, tile.width, tile.height), Part(), "") for each in outlines]
        corners = [point for each in _fit_to_box(polygons, tile.width, tile.height, box) for point in each.outline]
        xs, ys = zip(*corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def footprint(self, item: LevelObject, layer: Layer) -> tuple[float, float, float, float]:
        """On an isometric map, the box of ground under a tile object's collision shapes, or else under the object."""
        tile = self._level.tiles[item.cell & TILE_MASK]
        solid = self._classifier.kinds["solid"]
        polygons = self.of_object(item, solid, layer) if self._editor_shapes(tile, solid) else []
        corners = [point for each in polygons for point in each.outline]
        return (outline_shape("polygon", corners) if corners else item.shape).bounds()

    def _lowered(self, polygons: list[CollisionPolygon], layer: Layer) -> list[CollisionPolygon]:
        """Move polygons from an isometric map's picture, where their layer's offset raises them, to the ground."""
        assert self._level.isometric
        lowered = (translated(each, -layer.offset[0], -layer.offset[1]) for each in polygons)
        return [each._replace(outline=on_ground(each.outline, self._level.isometric)) for each in lowered]

    def _on_footprint(self, tile: Tile, kind: TileKind, box: EditorShape) -> list[CollisionPolygon]:
        """A kind's parts on an isometric tile's ground. The stock hazard, which is low side-on, is centred."""
        if kind is STOCK_KINDS["hazard"]:
            kind = TileKind(kind.name, (Part("hazard", 0.125, 0.125, 0.875, 0.875),))
        place = f'tileset "{tile.tileset}", tile {tile.id}'
        return [
            each._replace(base_part=self._with_surface(each.base_part, tile.properties, place))
            for each in _fit_to_box(kind_polygons(kind, 1, 1), 1, 1, box)
        ]

    def _is_for_collision(self, layer: Layer) -> bool:
        names = (layer.name, layer.class_name, *layer.groups)
        return (
            isinstance(layer, TileLayer)
            and any(names_collision(name, hidden=not layer.visible) for name in names)
            and has_role(self._classifier.of_layer(layer).found, "solid")
            and (any(layer.cells) or bool(layer.extras))
        )

    def _by_layer(self, layer: Layer) -> Verdict:
        classifier = self._classifier
        verdict = self._without_lifts(classifier.of_layer(layer))
        if verdict.found and not self.trust_layer_names and not classifier.layer_rule(layer):
            return Verdict(None, "an IntGrid gives this level's terrain")
        is_guessed_solid = verdict.by_layer_name and has_role(verdict.found, "solid")
        if is_guessed_solid and verdict.found and self.collision_layers and layer not in self.collision_layers:
            self.overruled[layer] = verdict.found.name
            return Verdict(None, f"{self.collision_layers[0].place} says what is solid")
        return verdict

    def _without_lifts(self, verdict: Verdict) -> Verdict:
        """A tile on a tile layer has no path to follow, so in place of a Lift it is solid."""
        is_lift = verdict.found is self._classifier.prefabs.by_name.get("Lift")
        return verdict._replace(found=self._classifier.kinds["solid"]) if is_lift else verdict

    def _editor_shapes(self, tile: Tile, kind: TileKind) -> list[CollisionPolygon]:
        """The collision shapes drawn on a tile in the editor. Each may have its own class or properties."""
        polygons = []
        for drawn in tile.shapes if kind.parts else ():
            found = self._classifier.of_properties({"terrain": drawn.class_name, **drawn.properties}).found
            own = found if isinstance(found, TileKind) else kind
            if own.parts and own.parts[0].role in ("ladder", "rope") and own is kind:
                return []  # a hit box that stops short of the tile's ends would break the ladder at each one
            for outline in outlines_of(drawn.shape, tile.height / 2) if own.parts else ():
                if drawn.shape.kind != "point":
                    polygons.append(CollisionPolygon(snapped(outline, tile.width, tile.height), own.parts[0], own.name))
        return polygons

    def _thin_platform(self, tile: Tile, kind: TileKind, layer: Layer) -> list[CollisionPolygon]:
        """On a layer that is solid only because it is named "Platforms", fit a thin tile to its opaque pixels."""
        classifier = self._classifier
        by_name = "platform" in words_of(layer.name) and not classifier.layer_rule(layer)
        if kind.name != "solid" or not by_name or classifier.topdown or classifier.of_tile(tile, layer).found:
            return []
        _, bottom, _, top = self.images.opaque_bounds(tile)
        if top - bottom > tile.height * _PARTIAL_THICKNESS or not layer.visible:
            return []
        top = tile.height if top >= tile.height * 0.9 else top
        if top == tile.height and top - bottom <= tile.height * _ONE_WAY_THICKNESS:
            return kind_polygons(classifier.kinds["one_way"], tile.width, tile.height)
        return [CollisionPolygon(box_outline(0, bottom, tile.width, top), kind.parts[0], kind.name)]

    def _with_surface(self, base_part: Part, properties: Properties, place: str) -> Part:
        """Apply the `friction`, `conveyor` and `spring` properties to a part."""
        given = {name: properties[name] for name in _SURFACE_FIELDS if type(properties.get(name)) in (int, float)}
        if not given:
            return base_part
        checked = from_data(Part, given, file=self._level.file, place=f"{place}: properties")
        return replace(base_part, **{name: getattr(checked, name) for name in given})


def translated(polygon: CollisionPolygon, x: float, y: float) -> CollisionPolygon:
    return polygon._replace(outline=[(x + dx, y + dy) for dx, dy in polygon.outline])


def _fit_to_box(
    polygons: Sequence[CollisionPolygon], width: float, height: float, box: EditorShape
) -> list[CollisionPolygon]:
    """Scale, rotate and move polygons from an image of this size to `box`."""
    cosine, sine = cos_sin_degrees(box.angle)

    def placed(x: float, y: float) -> tuple[float, float]:
        x, y = (x / (width or 1) - 0.5) * box.width, (y / (height or 1) - 0.5) * box.height
        return box.x + x * cosine + y * sine, box.y - x * sine + y * cosine

    return [polygon._replace(outline=[placed(*point) for point in polygon.outline]) for polygon in polygons]
