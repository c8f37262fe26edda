"""Reads a Tiled tileset's terrain sets, as Tiled 1.5 and later save them."""

from collections.abc import Container, Iterator

from stepladder.content.model.level import FLIP_DIAGONAL, FLIP_X, FLIP_Y
from stepladder.content.model.terrain_set import TerrainSet, WangId
from stepladder.content.readers.table import Table

_FLIPS = [x | y | diagonal for diagonal in (0, FLIP_DIAGONAL) for y in (0, FLIP_Y) for x in (0, FLIP_X)]
_TURNS = (0, FLIP_DIAGONAL | FLIP_X, FLIP_X | FLIP_Y, FLIP_DIAGONAL | FLIP_Y)
_MIRRORS = ((FLIP_DIAGONAL, 6), (FLIP_X, 0), (FLIP_Y, 4))  # in order; each swaps place n with this minus n


def read_terrain_sets(tileset: Table, first_gid: int, tiles: Container[int]) -> Iterator[TerrainSet]:
    """`tiles` has the map's global ids that belong to this tileset."""
    for table in tileset.children("wangsets"):
        plain = {first_gid + each.integer("tileid"): _wang_id(each) for each in table.children("wangtiles")}
        plain = {key: colors for key, colors in plain.items() if key in tiles and colors}
        if (lone := first_gid + table.integer("tile", -1)) in tiles:  # Tiled saves no tile that has no colour at all
            plain.setdefault(lone, (0,) * 8)
        if points := tuple(place for place in range(8) if any(colors[place] for colors in plain.values())):
            listed = tileset.children("tiles") if isinstance(tileset.data.get("tiles"), list) else []
            chance = {first_gid + each.integer("id"): each.number("probability", 1.0) for each in listed}
            likeliest = sorted(plain, key=lambda key: (-chance.get(key, 1.0), key))
            yield TerrainSet(
                {key | flip: _flipped(colors, flip) for key, colors in plain.items() for flip in _FLIPS},
                tuple(key | flip for flip in _allowed_flips(tileset.child("transformations")) for key in likeliest),
                points,
            )


def _wang_id(tile: Table) -> WangId:
    """Empty if it isn't eight whole numbers, as in the XML of earlier versions."""
    written = tile.data.get("wangid")
    parts = [str(each).strip() for each in (written if isinstance(written, list) else str(written).split(","))]
    return (
        tuple(map(int, parts)) if len(parts) == 8 and all(each.isdecimal() and len(each) < 4 for each in parts) else ()
    )


def _flipped(colors: WangId, flip: int) -> WangId:
    for bit, axis in _MIRRORS:
        if flip & bit:
            colors = tuple(colors[(axis - place) % 8] for place in range(8))
    return colors


def _allowed_flips(allowed: Table) -> list[int]:
    mirrors = FLIP_X * allowed.flag("hflip") | FLIP_Y * allowed.flag("vflip")
    if allowed.flag("rotate"):
        return _FLIPS if mirrors else list(_TURNS)
    return [flip for flip in _FLIPS if not flip & ~mirrors]
