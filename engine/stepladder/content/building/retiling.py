"""Fits the tiles in and around changed cells to one another, by a Tiled map's terrain sets.

The result follows from the level and its changes alone, so it is no part of the state, and needs no saving or undoing.

An edge or corner that meets a cell outside the set loses its colour, and any other takes that of the new tile. The
closest tile is used, flipped or turned if the tileset allows it. `TileMap.get` gives the fitted tile, which brings its
collision shape, but never changes a cell's kind. On staggered and hexagonal maps, a tile's four edges are its slanted
sides.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from stepladder.content.model.level import Level, TileLayer
from stepladder.content.model.terrain_set import TerrainSet, WangId

Place: TypeAlias = tuple[int, int, int]  # a layer's index, a column and a row
Changes: TypeAlias = Mapping[Place, int | None]

_TOWARDS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))  # each point of a WangId
# For each point: the cells that share it, as steps from this one, and which of their points it is.
_SHARERS = [
    [(dx, dy, _TOWARDS.index((x - 2 * dx, y - 2 * dy))) for dx in dict.fromkeys((0, x)) for dy in dict.fromkeys((0, y))]
    for x, y in _TOWARDS
]


def refitted(level: Level, changes: Changes, places: Iterable[Place]) -> dict[Place, int]:
    """What each cell shows that may depend on one of `places`. Empty for a map with no terrain sets."""
    return {
        at: fitted_tile(level, changes, at)
        for place in (places if level.terrain_sets else ())
        for x, y in ((0, 0), *_TOWARDS)
        if (at := _beside(level, place, x, y))
    }


def _beside(level: Level, place: Place, x: int, y: int) -> Place | None:
    """The cell some steps away in a tile layer. As in Tiled, a staggered or hexagonal tile's top is its top right."""
    index, column, row = place
    layer = level.layers[index]
    if not isinstance(layer, TileLayer):
        return None
    if level.staggered:
        left, bottom = round(layer.x / layer.cell_width), round(layer.y / layer.cell_height)
        in_map = level.staggered.along_diagonals(column + left, row + bottom, x, y)
        column, row = in_map[0] - left, in_map[1] - bottom
    else:
        column, row = column + x, row + y
    return (index, column, row) if 0 <= column < layer.columns and 0 <= row < layer.rows else None


def fitted_tile(level: Level, changes: Changes, place: Place) -> int:
    """The tile that a cell of a tile layer shows, or 0."""
    index, column, row = place
    layer = level.layers[index]
    assert isinstance(layer, TileLayer)
    tile = changes.get(place, layer.at(column, row)) or 0
    terrain = next((each for each in level.terrain_sets if tile in each.colors), None)
    if terrain is None:
        return tile
    wanted = list(terrain.colors[tile])
    for point in terrain.points:
        inside = [(at, theirs) for x, y, theirs in _SHARERS[point] if (at := _beside(level, place, x, y))]
        if any(
            at in changes and (changes[at] in terrain.colors or layer.at(*at[1:]) in terrain.colors) for at, _ in inside
        ):
            held = [(at, terrain.colors.get(changes.get(at, layer.at(*at[1:])) or 0), theirs) for at, theirs in inside]
            painted = [colors[theirs] or _main_color(colors) for at, colors, theirs in held if colors and at in changes]
            is_open = any(colors is None for _, colors, _ in held)
            wanted[point] = 0 if is_open else max(painted) or max(max(colors or ()) for _, colors, _ in held) or 1
    return _best_match(terrain, tuple(wanted), tile)


def _main_color(colors: WangId) -> int:
    return max((each for each in colors if each), key=colors.count, default=0)


@lru_cache(maxsize=4096)
def _best_match(terrain: TerrainSet, wanted: WangId, current: int) -> int:
    """If no tile fits, the one with the fewest wrong points. The current tile wins a tie."""

    def misfit(tile: int) -> int:
        return sum(ours != theirs for ours, theirs in zip(wanted, terrain.colors[tile], strict=True))

    return min((current, *terrain.choices), key=misfit)
