"""The cells that Sight and Fog go by: the terrain's squares, or a staggered or hexagonal map's own."""

from collections.abc import Callable, Collection
from functools import lru_cache
from typing import NamedTuple

from stepladder.components.projection import Projection
from stepladder.components.terrain import STOCK_KINDS, Grid, Terrain
from stepladder.content.building.collision_grid import CollisionGrid
from stepladder.content.building.retiling import Place
from stepladder.content.building.tilemap import TileMap
from stepladder.content.files.validation import unknown_name
from stepladder.core.errors import StepladderError
from stepladder.core.world import World


class Cells(NamedTuple):
    """`grid` has each one's kind."""

    grid: Grid
    staggered: Projection | None
    at: Callable[[float, float], tuple[int, int]]


def cells_of(world: World) -> Cells:
    terrain, tiles = world.resource(Terrain), world.find_resource(TileMap)
    if tiles is None or not tiles.is_built or (staggered := tiles.level.staggered) is None:
        return Cells(terrain.grid, None, terrain.cell_at)
    grid = _staggered_grid(tiles.build_info().collision, staggered, frozenset(tiles.changes.items()))
    return Cells(grid, staggered, staggered.cell_at)


def check_kinds(world: World, what: str, names: Collection[str]) -> None:
    """A kind need not be in this level, if the game knows it."""
    tiles = world.find_resource(TileMap)
    declared = tiles.build_info().collision.known_kinds if tiles and tiles.is_built else STOCK_KINDS
    for name in names:
        if name not in declared:
            known = [*declared, *(kind.name for kind in cells_of(world).grid.kinds)]
            if name not in known:
                raise StepladderError(f"{what}: {unknown_name('terrain kind', str(name), known)}")


@lru_cache(maxsize=8)
def _staggered_grid(collision: CollisionGrid, shape: Projection, changes: frozenset[tuple[Place, int | None]]) -> Grid:
    changed, columns = dict(changes), range(shape.columns)
    rows = ([collision.staggered_kind(column, row, changed) for column in columns] for row in range(shape.rows))
    return Terrain.from_kinds(rows).grid
