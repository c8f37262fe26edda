"""Picks a spawn point for a level that has none.

It keeps away from solid entities, springs, conveyors, and hazards and other triggers, including where those will move
or fall.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise, product
from math import ceil
from typing import Any

from stepladder.components.collision import Collider, Solid, Trigger
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.projection import Projection
from stepladder.components.terrain import Terrain, TileKind
from stepladder.components.waypoints import Waypoints
from stepladder.content.building.classifier import has_role
from stepladder.content.prefabs.prefab import ComponentTemplate
from stepladder.core.errors import StepladderError
from stepladder.core.registry import ComponentRegistry
from stepladder.core.world import World

_SEARCH_SIZE = 128  # cells: the corner of a huge level that is searched first
_ENOUGH_CELLS = 300  # cells: an open area this large is taken to be the main one, not an enclosed pocket
_LOOK_AHEAD = 10.0  # seconds of an entity's starting velocity that count as its path
_TOUCH = 0.01  # pixels: boxes that only touch don't overlap

Box = tuple[float, float, float, float]  # left, bottom, right, top
Obstacle = tuple[dict[type, Any], frozenset[str]]  # an entity's components and their roles


def obstacles_among(entities: Sequence[Sequence[ComponentTemplate]], registry: ComponentRegistry) -> list[Obstacle]:
    """All but the last entity, the hero. What hurts it is asked in a world of these entities and nothing else."""
    parts = [{type(each.instance): each.instance for each in templates} for templates in entities]
    roles = [registry.roles_of(each) for each in parts]
    if in_doubt := [index for index, each in enumerate(parts) if not registry.hurt_tests.keys().isdisjoint(each)]:
        with World() as world:
            world.replace_entities((), {entity: dict(each) for entity, each in enumerate(parts, 1)})
            for index in in_doubt:
                with suppress(StepladderError):  # the answer needs a resource, so it may be yes
                    if not registry.hurts(world, index + 1, len(parts)):
                        roles[index] -= {"harmful"}
    return list(zip(parts[:-1], roles, strict=False))


class SafetyCheck:
    """Finds whether a hero who stands still at a point would be hurt, crushed, thrown or sent out of the level.

    A game's own trigger may do anything, so with `wary` those count too.
    """

    def __init__(
        self,
        terrain: Terrain,
        entities: Iterable[Obstacle],
        hero: Collider,
        *,
        topdown: bool,
        wary: bool,
    ) -> None:
        self._terrain, self._hero, self._topdown, self._wary = terrain, hero, topdown, wary
        self._by_column: dict[int, list[Box]] = {}
        for parts, roles in entities:
            for box in self._dangers(parts, roles):
                for column in self._cells(box)[0]:
                    self._by_column.setdefault(column, []).append(box)

    def is_safe(self, x: float, y: float) -> bool:
        """`x` and `y` are the middle of the hero's feet."""
        left, right, top = x - self._hero.width / 2, x + self._hero.width / 2, y + self._hero.height
        columns, rows = self._cells((left + _TOUCH, y + _TOUCH, right - _TOUCH, top - _TOUCH))
        for column in columns:
            if any(part.role == "hazard" for row in rows for part in self._terrain.get(column, row).parts):
                return False
            floor = () if self._topdown else self._terrain.get(column, rows.start - 1).parts
            if any(part.spring or part.conveyor for part in floor):
                return False
            for box in self._by_column.get(column, ()):
                if box[0] < right and left < box[2] and box[1] < top and y < box[3]:
                    return False
        return True

    def _dangers(self, parts: dict[type, Any], roles: frozenset[str]) -> Iterator[Box]:
        """The boxes that an entity covers or sweeps, unless it is harmless."""
        suspect = self._wary and Trigger in parts and roles.isdisjoint(("collectible", "checkpoint"))
        blocks = Solid in parts and not parts[Solid].one_way
        if Collider not in parts or not (blocks or suspect or "harmful" in roles):
            return
        at, half_width, half_height = parts[Position], parts[Collider].width / 2, parts[Collider].height / 2
        path = [(at.x, at.y), *(parts[Waypoints].points if Waypoints in parts else ())]
        if Velocity in parts:
            path.append((at.x + parts[Velocity].x * _LOOK_AHEAD, at.y + parts[Velocity].y * _LOOK_AHEAD))
        loops = Waypoints in parts and parts[Waypoints].mode == "loop"
        for (x1, y1), (x2, y2) in pairwise((*path, path[1] if loops and path[1:] else path[-1])):
            bottom = self._landing(x1, min(y1, y2)) if Gravity in parts else min(y1, y2) - half_height
            yield min(x1, x2) - half_width, bottom, max(x1, x2) + half_width, max(y1, y2) + half_height

    def _landing(self, x: float, y: float) -> float:
        """The bottom of the first cell below a point that would stop a fall."""
        terrain = self._terrain
        column, start = terrain.cell_at(x, y)
        below = range(min(start, terrain.rows), 0, -1)
        stops = (row for row in below if any(part.role == "solid" for part in terrain.get(column, row).parts))
        return next(stops, 0) * terrain.tile_height

    def _cells(self, box: Box) -> tuple[range, range]:
        terrain = self._terrain
        (left, bottom), (right, top) = terrain.cell_at(*box[:2]), terrain.cell_at(*box[2:])
        return range(max(left, 0), min(right + 1, terrain.columns)), range(max(bottom, 0), min(top + 1, terrain.rows))


def find_open_cell(board: Projection, kind_of: Callable[[int, int], TileKind]) -> tuple[float, float]:
    """The middle of the open cell that is nearest the middle of a staggered or hexagonal map."""
    middle = board.columns // 2, board.rows // 2
    around = (
        range(max(at - _SEARCH_SIZE // 2, 0), min(at + _SEARCH_SIZE // 2, end))
        for at, end in zip(middle, (board.columns, board.rows), strict=True)
    )
    cells = sorted(product(*around), key=lambda cell: abs(cell[0] - middle[0]) + abs(cell[1] - middle[1]))
    return board.center(*next((cell for cell in cells if not has_role(kind_of(*cell), "solid", "hazard")), middle))


def find_spawn_point(
    terrain: Terrain, hero_size: float, is_safe: Callable[[float, float], bool], *, topdown: bool
) -> tuple[float, float] | None:
    """A position for the hero's feet, in pixels: on a floor near the bottom left or, top-down, near the middle."""
    rows, columns = terrain.grid.rows, terrain.columns
    roles = [{part.role for part in kind.parts} for kind in terrain.grid.kinds]
    free = [not each & {"solid", "hazard"} for each in roles]
    floor = [bool(each & {"solid", "one_way"}) and "hazard" not in each for each in roles]
    wide, tall = ceil(hero_size / terrain.tile_width), ceil(hero_size / terrain.tile_height)

    def is_free(column: int, row: int) -> bool:
        return 0 <= column < columns and 0 <= row < len(rows) and free[rows[row][column]]

    def flood_fill(start: tuple[int, int]) -> list[tuple[int, int]]:
        found, seen = [start], {start}
        for column, row in found:
            for near in ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1)):
                if near not in seen and is_free(*near) and len(found) < _ENOUGH_CELLS:
                    seen.add(near)
                    found.append(near)
        return found

    def anywhere() -> Iterator[tuple[int, int]]:
        stride = max(1, columns // _SEARCH_SIZE, len(rows) // _SEARCH_SIZE)
        spots = [(c, r) for r in range(0, len(rows), stride) for c in range(0, columns, stride)]
        yield from sorted(spots, key=lambda spot: abs(2 * spot[0] + 1 - columns) + abs(2 * spot[1] + 1 - len(rows)))

    def on_floors() -> Iterator[tuple[int, int]]:
        for reach in (_SEARCH_SIZE, None):
            spots = [
                (column, row)
                for row, (below, cells) in enumerate(pairwise(rows[:reach]), 1)
                for column, (under, here) in enumerate(zip(below[:reach], cells, strict=False))
                if floor[under] and free[here]
            ]
            yield from sorted(spots, key=lambda spot: abs(spot[0] - 1) + 2 * spot[1])

    best, best_size = None, 0
    tried: set[tuple[int, int]] = set()
    for column, row in anywhere() if topdown else on_floors():
        fits = all(is_free(column + dx, row + dy) for dx in range(wide) for dy in range(tall))
        feet = (column + wide / 2) * terrain.tile_width, row * terrain.tile_height
        if fits and (column, row) not in tried and is_safe(*feet):
            cells = flood_fill((column, row))
            tried.update(cells)
            if len(cells) > best_size:
                best, best_size = feet, len(cells)
            if best_size >= _ENOUGH_CELLS:
                break
    return best
