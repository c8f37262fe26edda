"""What is in sight in a world: the query, the system that lifts the Fog, and the entities that it hides."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import zip_longest

from stepladder.components.motion import Position
from stepladder.components.projection import Projection
from stepladder.components.terrain import Grid, Terrain
from stepladder.core.errors import StepladderError
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.features.sight.cells import Cells, cells_of, check_kinds
from stepladder.features.sight.components import Fog, Landmark, Opaque, Sight, has_cell
from stepladder.features.sight.shadowcasting import Cell, cast
from stepladder.features.sight.staggered import cast_staggered

# Where it is, its radius, the kinds that it sees through, and the shape of the map if its cells are not squares.
_Eye = tuple[Cell, float, tuple[str, ...], Projection | None]


@only_with(Sight)
class SightSystem(System):
    """Updates the Fog from each Sight, once everything has moved."""

    def process(self, tick: Tick) -> None:
        world = tick.world
        if not world.query(Sight):  # the debugger runs even the systems that are idle
            return
        fog = world.find_resource(Fog) or world.set_resource(Fog())
        fog.visible, fog.explored = seen_and_explored(world, fog)


def field_of_view(
    world: World, column: int, row: int, radius: float, *, see_through: Iterable[str] = ()
) -> set[tuple[int, int]]:
    """The cells that a Sight in this one would see, walls among them. If an open cell sees another, that sees it."""
    if not 0 <= radius < float("inf"):
        raise StepladderError(f"the radius is {radius}; it must be a finite number of cells, 0 or more")
    if isinstance(see_through, str):
        raise StepladderError(f'see_through takes a list; write see_through=["{see_through}"]')
    cells, kinds = cells_of(world), tuple(see_through)
    check_kinds(world, "see_through", kinds)
    return _cells_seen(cells.grid, ((column, row), radius, kinds, cells.staggered), _opaque_cells(world, cells))


def seen_and_explored(world: World, fog: Fog) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The rows of a Fog as they would be now. They are right before a level's first tick too."""
    if world.find_resource(Terrain) is None:
        return fog.visible, fog.explored
    cells, eyes = cells_of(world), []
    for entity, (sight, at) in world.query(Sight, Position):
        validate(entity, sight)
        if sight.see_through:
            check_kinds(world, f"the see_through of entity {entity}'s Sight", sight.see_through)
        eyes.append((cells.at(at.x, at.y), sight.radius, tuple(sight.see_through), cells.staggered))
    if not eyes:  # the last view stays, as when the hero is gone
        return fog.visible, fog.explored
    visible = _rows_seen(cells.grid, tuple(eyes), _opaque_cells(world, cells))
    if visible == fog.visible:
        return fog.visible, fog.explored
    return visible, tuple(
        old | new if new & ~old else old for old, new in zip_longest(fog.explored, visible, fillvalue=0)
    )


def fog_of(world: World) -> Fog | None:
    """A world's Fog, or the one that it is about to get. None if it has neither fog nor terrain to cover."""
    fog = world.find_resource(Fog) or (Fog() if world.query(Sight) else None)
    return fog if fog and world.find_resource(Terrain) else None


def out_of_sight(world: World) -> Collection[int]:
    """The entities whose centre is in a cell that isn't seen, but for the Landmarks that have been."""
    if (fog := fog_of(world)) is None:
        return ()
    (visible, explored), cell_at = seen_and_explored(world, fog), cells_of(world).at
    placed = world.query(Position, without=(Sight,))
    hidden = {each for each, (at,) in placed if not has_cell(visible, *cell_at(at.x, at.y))}
    landmarks = world.query(Landmark, Position)
    return hidden - {each for each, (_, at) in landmarks if has_cell(explored, *cell_at(at.x, at.y))}


def _opaque_cells(world: World, cells: Cells) -> frozenset[Cell]:
    return frozenset(cells.at(at.x, at.y) for _, (opaque, at) in world.query(Opaque, Position) if opaque.enabled)


@lru_cache(maxsize=16)
def _rows_seen(grid: Grid, eyes: tuple[_Eye, ...], opaque: frozenset[Cell]) -> tuple[int, ...]:
    rows = [0] * len(grid.rows)
    for eye in eyes:
        for row, bits in _bits_seen(grid, eye, opaque):
            rows[row] |= bits
    return tuple(rows)


@lru_cache(maxsize=256)
def _bits_seen(grid: Grid, eye: _Eye, opaque: frozenset[Cell]) -> tuple[tuple[int, int], ...]:
    """Cached, so that a Sight that stays in its cell costs little while another moves."""
    rows: dict[int, int] = {}
    for column, row in _cells_seen(grid, eye, opaque):
        rows[row] = rows.get(row, 0) | 1 << column
    return tuple(rows.items())


def _cells_seen(grid: Grid, eye: _Eye, opaque: frozenset[Cell]) -> set[Cell]:
    (column, row), radius, see_through, staggered = eye
    is_wall = [each.name not in see_through and any(part.role == "solid" for part in each.parts) for each in grid.kinds]
    rows, width, height = grid.rows, grid.columns, len(grid.rows)
    # One that has jumped out of the level looks back in. A line may also cross the notches in a staggered map's edge.
    notch = 2 if staggered else 0
    left, right = min(column, 0) - notch, max(column + 1, width) + notch
    bottom, top = min(row, 0) - notch, max(row + 1, height) + notch

    def blocks(x: int, y: int) -> bool:
        if 0 <= x < width and 0 <= y < height:
            return is_wall[rows[y][x]] or (x, y) in opaque
        return not (left <= x < right and bottom <= y < top)

    seen = cast_staggered(staggered, column, row, radius, blocks) if staggered else cast(column, row, radius, blocks)
    return {(x, y) for x, y in seen if 0 <= x < width and 0 <= y < height}
