"""Writes a sketch's tile layers, props and objects as a Tiled map."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from art.backdrops import HEIGHT, NEAR_HEIGHT, WIDTH
from art.stone_patterns import TILE
from art.tileset import element, xml_text
from level_builder import tile_layers
from level_builder.object_ids import lasting_ids
from level_builder.objects import MapObject, sketch_objects
from level_builder.prop_placement import PropPlacer
from level_builder.scenery_config import Scenery
from level_builder.sketch import Sketch

TileIndex = dict[str, dict[str, Any]]
"""For each tileset, its `count` of tiles and their `ids` by name."""

_BACKDROPS = (("far", 0.1), ("middle", 0.25), ("veil", 0.35), ("near", 0.5))
_GLOW_OPACITY = 0.45  # a glow is added over the hero too, and must not outshine her
_DEPTHS = {"terrain": -93.0, "fringe": -92.0, "secret": 100.0, "lava": 1000.0, "landmark glow": 1000.0}
"""Sprites lie around 0, and from 1000 up things shine in the dark. The other layers count up from -100."""


def map_text(sketch: Sketch, scenery: Scenery, index: TileIndex, art: str, replaces: Path) -> str:
    objects, walls = sketch_objects(sketch), tile_layers.wall_corners(sketch)
    placer = PropPlacer(sketch, scenery, index["props"]["ids"], walls, objects)
    landmark, glow = (tile_layers.landmark_layer(sketch, index, part) for part in ("body", "glow"))
    placer.uncover(landmark)
    writer = _Writer(sketch, index, *lasting_ids([*objects, *placer.effects], replaces), art)
    writer.root.set("backgroundcolor", scenery.areas[sketch.area].background)
    for name, parallax in _BACKDROPS:
        writer.backdrop(name, parallax, sketch.distance)
    writer.tiles("back", tile_layers.wall_layer(sketch, walls))
    if landmark:
        writer.tiles("landmark", landmark)
    writer.tiles("columns", placer.layers["columns"])
    writer.tiles("props", placer.layers["props"])
    writer.tiles("terrain", tile_layers.terrain_layer(sketch))
    writer.tiles("fringe", placer.layers["fringe"])
    writer.objects("objects", objects)
    writer.objects("effects", placer.effects)
    writer.tiles("lava", tile_layers.lava_layer(sketch))
    writer.tiles("secret", tile_layers.secret_layer(sketch))
    if glow:
        writer.tiles("landmark glow", glow, mode="add", opacity=_GLOW_OPACITY)
    return xml_text(writer.root)


class _Writer:
    def __init__(self, sketch: Sketch, index: TileIndex, ids: dict[MapObject, int], next_id: int, art: str) -> None:
        self._sketch, self._index, self._art = sketch, index, art
        self._ids = ids
        self.root = element(
            None,
            "map",
            version="1.10",
            orientation="orthogonal",
            renderorder="right-down",
            width=sketch.width,
            height=sketch.height,
            tilewidth=TILE,
            tileheight=TILE,
            infinite=0,
            nextlayerid=1,
            nextobjectid=next_id,
        )
        self._properties(self.root, sketch.properties)
        self._first: dict[str, int] = {}
        first = 1
        landmarks = [f"{tile_layers.LANDMARK_FOLDER}/{sketch.landmark.name}"] if sketch.landmark else []
        for name in (sketch.area, f"{sketch.area}_false", f"{sketch.area}_back", "lava", "props", *landmarks):
            element(self.root, "tileset", firstgid=first, source=f"{art}/tiles/{name}.tsx")
            self._first[name] = first
            first += index[name]["count"]

    def backdrop(self, name: str, parallax: float, tint: str) -> None:
        """The far layers fill the screen's height and stay there; the near one repeats upwards and moves."""
        near = name == "near"
        layer = self._layer("imagelayer", name, parallaxx=parallax, parallaxy=parallax if near else 0, repeatx=1)
        layer.attrib.update({"repeaty": "1"} if near else {"offsetx": "0", "offsety": str(-HEIGHT // 2)})
        layer.attrib.update({"opacity": "0.1"} if name == "veil" else {"tintcolor": tint})
        source = f"{self._art}/backdrops/{self._sketch.area}_{name}.png"
        element(layer, "image", source=source, width=WIDTH, height=NEAR_HEIGHT if near else HEIGHT)

    def tiles(self, name: str, cells: tile_layers.Layer, **look: object) -> None:
        width, height = self._sketch.width, self._sketch.height
        layer = self._layer("layer", name, width=width, height=height, **look)
        self._properties(layer, {"z": _DEPTHS[name]} if name in _DEPTHS else {})
        gids = {at: self._first[sheet] + self._index[sheet]["ids"][tile] for at, (sheet, tile) in cells.items()}
        rows = (",".join(str(gids.get((x, y), 0)) for x in range(width)) for y in range(height))
        element(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def objects(self, name: str, objects: list[MapObject]) -> None:
        layer = self._layer("objectgroup", name)
        for map_object in objects:
            given = {
                "name": map_object.name,
                "type": map_object.kind,
                "width": map_object.width,
                "height": map_object.height,
            }
            filled = {key: value for key, value in given.items() if value}
            node = element(layer, "object", id=self._ids[map_object], x=map_object.left, y=map_object.top, **filled)
            self._properties(node, map_object.properties)
            if map_object.points:
                points = " ".join(f"{x:g},{y:g}" for x, y in map_object.points)
                element(node, "polygon" if map_object.closed else "polyline", points=points)
            elif not map_object.width:
                element(node, "point")

    def _layer(self, tag: str, name: str, **attributes: object) -> Element:
        number = int(self.root.attrib["nextlayerid"])
        self.root.set("nextlayerid", str(number + 1))
        return element(self.root, tag, id=number, name=name, **attributes)

    def _properties(self, owner: Element, values: dict[str, Any]) -> None:
        if not values:
            return
        node = element(owner, "properties")
        for name, value in values.items():
            if isinstance(value, MapObject):
                element(node, "property", name=name, type="object", value=self._ids[value])
            elif isinstance(value, bool | int | float):
                element(node, "property", name=name, type=type(value).__name__, value=json.dumps(value))
            elif not isinstance(value, str):
                element(node, "property", name=name, value=json.dumps(value, default=str))
            elif re.fullmatch("#[0-9a-fA-F]{6}", value):
                element(node, "property", name=name, type="color", value=f"#ff{value[1:]}")
            else:
                element(node, "property", name=name, value=value)
