"""Joins rooms into a Tiled world, and draws each for the game's map."""

from __future__ import annotations

import json
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path

from art.indexed_image import IndexedImage
from art.palette import Palette
from art.stone_patterns import TILE
from level_builder.sketch import Sketch
from stepladder.core.errors import ContentError

_AIR_COLOURS = {"mine": "d", "caverns": "w", "ruins": "P", "roots": "L"}
_GEM = "MineGem"


def write_world(rooms: Mapping[str, Sketch], palette: Palette, folder: Path) -> None:
    """Write `levels/mine.world`, `map.toml` and `map/*.png`. Play starts in the first room."""
    for one, other in combinations(rooms.values(), 2):
        if _overlap(one, other):
            raise ContentError(other.file, "at", f"the room overlaps {one.file}; move one of them")
    maps = [
        {
            "fileName": f"{name}.tmx",
            "x": room.at[0] * TILE,
            "y": room.at[1] * TILE,
            "width": room.width * TILE,
            "height": room.height * TILE,
        }
        for name, room in rooms.items()
    ]
    world = json.dumps({"maps": maps, "onlyShowAdjacentMaps": False, "type": "world"}, indent=2)
    (folder / "levels" / "mine.world").write_text(world + "\n", encoding="utf-8", newline="\n")
    lines = [
        "# Made by assets/source/build.py: each room's place and size in tiles, and its gems.",
        "version = 1",
        "",
        "[rooms]",
    ]
    for name, room in rooms.items():
        gems = sum(room.legend[mark].kind == _GEM for row in room.rows for mark in row if mark in room.legend)
        lines.append(f"{name} = {{ at = {list(room.at)}, size = [{room.width}, {room.height}], gems = {gems} }}")
        palette.save(_silhouette(room), folder / "map" / f"{name}.png")
    (folder / "map.toml").write_text("\n".join(lines) + "\n", encoding="utf-8", newline="\n")


def _overlap(one: Sketch, other: Sketch) -> bool:
    (x, y), (other_x, other_y) = one.at, other.at
    return -other.width < other_x - x < one.width and -other.height < other_y - y < one.height


def _silhouette(room: Sketch) -> IndexedImage:
    """A pixel for each cell."""
    colours = {"#": "2", "^": "r", "~": "o", "H": "6", "|": "6"}
    picture = IndexedImage(room.width, room.height)
    for x, y in room.cells():
        picture.put(x, y, colours.get(room.terrain(x, y), _AIR_COLOURS[room.area]))
    return picture
