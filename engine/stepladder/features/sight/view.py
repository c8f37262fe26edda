"""Draws the Fog over a world, and a world's minimap."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil, floor
from typing import TYPE_CHECKING

from stepladder.components.motion import Position
from stepladder.components.projection import Projection
from stepladder.components.rules import Exit, Player
from stepladder.components.sprite import Color
from stepladder.components.terrain import Terrain, TileKind
from stepladder.content.building.tilemap import TileMap
from stepladder.core.world import World
from stepladder.features.sight.cells import cells_of, check_kinds
from stepladder.features.sight.fog import fog_of, out_of_sight, seen_and_explored
from stepladder.features.sight.projected_fog import draw_projected_fog

if TYPE_CHECKING:
    from stepladder.scenes.canvas import Painter, WorldCanvas

_WALL, _OPEN, _HAZARD = (170, 172, 205), (62, 58, 92), (200, 70, 70)
_MARKS: Mapping[type, Color] = {Exit: (255, 214, 90), Player: (255, 255, 255)}


def draw_fog(world: World, canvas: "WorldCanvas") -> None:
    fog = fog_of(world)
    if fog is None:
        return
    (visible, explored), grid = seen_and_explored(world, fog), world.resource(Terrain).grid
    colors = {"0": fog.color[:3], "1": (*fog.color[:3], round(255 * fog.dimming))}
    if (shape := world.find_resource(Projection)) and world.find_resource(TileMap):
        draw_projected_fog(world, canvas, shape, (visible, explored), colors)
        return
    _, bottom, _, height = canvas.view
    first, end = (
        max(floor(bottom / grid.tile_height), 0),
        min(ceil((bottom + height) / grid.tile_height), len(grid.rows)),
    )
    rows = [_shades(_row(visible, row), _row(explored, row), grid.columns) for row in range(first, end)]
    canvas.cells(rows, colors, 0, first * grid.tile_height, size=(grid.tile_width, grid.tile_height))


def draw_minimap(
    canvas: "Painter",
    world: World,
    left: float,
    bottom: float,
    *,
    size: float = 2,
    colors: Mapping[str, Color] | None = None,
    marks: Mapping[type, Color] | None = None,
) -> None:
    """Draw the terrain at `size` pixels a cell, on a HUD or in a world. With Fog, it shows only what the player knows.

    `colors` are by the name of a kind. `marks` gives a dot to each entity with a class, by default Exit and Player.
    """
    check_kinds(world, "the minimap's colors", colors or ())
    (grid, _, cell_at), fog = cells_of(world), fog_of(world)
    explored = seen_and_explored(world, fog)[1] if fog else None
    rows = [_known(cells, -1 if explored is None else _row(explored, row)) for row, cells in enumerate(grid.rows)]
    palette = {chr(index + 1): (colors or {}).get(kind.name, _color_of(kind)) for index, kind in enumerate(grid.kinds)}
    canvas.cells(rows, palette, left, bottom, size=size)
    hidden = out_of_sight(world)
    for kind, color in (_MARKS if marks is None else marks).items():
        for entity, (at, _) in world.query(Position, kind):
            column, row = cell_at(at.x, at.y)
            if entity not in hidden and 0 <= column < grid.columns and 0 <= row < len(rows):
                canvas.rect(left + column * size, bottom + row * size, size, size, color)


def _row(rows: tuple[int, ...], row: int) -> int:
    return rows[row] if row < len(rows) else 0


@lru_cache(maxsize=1024)
def _shades(visible: int, explored: int, columns: int) -> str:
    """For each cell: 0 if it was never seen, 1 if it is remembered, and more if it is in sight."""
    return "".join([str(2 * (visible >> column & 1) + (explored >> column & 1)) for column in range(columns)])


@lru_cache(maxsize=1024)
def _known(cells: tuple[int, ...], explored: int) -> str:
    return "".join([chr((kind + 1) * (explored >> column & 1)) for column, kind in enumerate(cells)])


def _color_of(kind: TileKind) -> Color:
    roles = {part.role for part in kind.parts}
    return _HAZARD if "hazard" in roles else _WALL if roles else _OPEN
