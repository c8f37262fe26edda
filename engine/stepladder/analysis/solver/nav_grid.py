"""Builds the navigation grid for the search heuristic from a level's terrain and entities."""

from collections import deque
from collections.abc import Iterator
from math import ceil, floor
from typing import NamedTuple

from stepladder.analysis.lifts import path_of
from stepladder.components.attachment import Attached
from stepladder.components.collision import Body, Collider, Solid, Surface
from stepladder.components.control import Ladder
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.platformer import Platformer
from stepladder.components.terrain import Terrain
from stepladder.components.waypoints import Waypoints
from stepladder.core.world import World
from stepladder.runtime.plugin import app_of

Box = tuple[float, float, float, float]  # left, bottom, right, top

# The cost of entering a cell. None is infinite, since a game's systems may open any wall.
_WALL_COST, _DOOR_COST, _HAZARD_COST = 60.0, 3.0, 5.0
_SKY_ROWS = 4  # added above the level, for jumps that leave its top
_INSET = 1.0  # pixels; a box that only touches a cell is not in it


class JumpRange(NamedTuple):
    """The approximate extent of the hero's best jump, in pixels. `height` is 0 for a hero with no gravity."""

    height: float
    width: float
    gravity: float
    wall_jumps: bool


def jump_range_of(world: World, hero: int, tile_size: float) -> JumpRange:
    if (platformer := world.find(hero, Platformer)) is not None:
        up = platformer.jump_height + platformer.air_jumps * platformer.air_jump_height
        air_time = platformer.time_to_apex * (2 + 1.5 * platformer.air_jumps)
        across = platformer.run_speed * air_time + platformer.dashes * platformer.dash_distance
        gravity = 2 * platformer.jump_height / (platformer.time_to_apex * platformer.time_to_apex)
        return JumpRange(up, across, gravity, platformer.wall_jump_height > 0)
    if (falling := world.find(hero, Gravity)) is not None:
        return JumpRange(4 * tile_size, 6 * tile_size, max(falling.acceleration, 1.0), False)
    return JumpRange(0.0, 0.0, 0.0, False)


def box_of(position: Position, collider: Collider | None, margin: float = 0.0) -> Box:
    half_width, half_height = (
        (collider.width / 2 + margin, collider.height / 2 + margin) if collider else (margin, margin)
    )
    return position.x - half_width, position.y - half_height, position.x + half_width, position.y + half_height


class NavGrid:
    """Navigation grid for the search heuristic: each cell's movement cost and remaining jump height.

    Cells are numbered `row * columns + column`.
    """

    def __init__(self, world: World, hero: int, jump: JumpRange) -> None:
        terrain = world.resource(Terrain)
        self.tile_width, self.tile_height = terrain.tile_width, terrain.tile_height
        self.columns, self.rows = max(terrain.columns, 1), terrain.rows + _SKY_ROWS
        self.has_gravity = jump.height > 0
        size = self.columns * self.rows
        self.cost = [1.0] * size
        self.climbable = bytearray(size)
        self.standable = bytearray(size)
        self.jump_left = [-1] * size
        """How many more cells a jump can rise from each cell; -1 where no jump reaches."""
        self._jump_range = jump
        self._jump_cells = max(floor(jump.height / self.tile_height + 0.2), 1)
        self._jump_starts: dict[int, int] = {}
        self._read_terrain(terrain)
        self._read_entities(world, hero)
        if self.has_gravity:
            self._flood_fill_jumps()

    def cell(self, x: float, y: float) -> int:
        """The cell that holds a point, or the nearest one."""
        column = min(max(floor(x / self.tile_width), 0), self.columns - 1)
        return min(max(floor(y / self.tile_height), 0), self.rows - 1) * self.columns + column

    def cells(self, box: Box) -> Iterator[int]:
        left, bottom, right, top = box
        inset_x, inset_y = min(_INSET, (right - left) / 2), min(_INSET, (top - bottom) / 2)
        first, last = self.cell(left + inset_x, bottom + inset_y), self.cell(right - inset_x, top - inset_y)
        for row in range(first // self.columns, last // self.columns + 1):
            yield from range(row * self.columns + first % self.columns, row * self.columns + last % self.columns + 1)

    def is_open(self, cell: int) -> bool:
        return self.cost[cell] < _WALL_COST

    def landing(self, cell: int) -> int | None:
        """Return the cell where a straight drop lands, or None if it ends in a hazard or below the level."""
        while cell >= 0 and self.cost[cell] < _HAZARD_COST:
            if self.standable[cell]:
                return cell
            cell -= self.columns
        return None

    def has_ladder(self, cell: int, columns: range) -> bool:
        """Whether there is a ladder at any of these column offsets from a cell, within one row of it."""
        around = (cell + side + self.columns * rows for side in columns for rows in (-1, 0, 1))
        return any(0 <= other < len(self.climbable) and self.climbable[other] for other in around)

    def _add_jump_start(self, cell: int, spring: float = 0.0) -> None:
        """Mark a cell as a place to jump from. `spring` is the launch speed of the surface there."""
        if cell < len(self.cost):
            spring_cells = (
                ceil(spring * spring / (2 * self._jump_range.gravity) / self.tile_height) if self.has_gravity else 0
            )
            self._jump_starts[cell] = max(
                self._jump_starts.get(cell, 0),
                self._jump_cells,
                spring_cells + self._jump_cells * (spring_cells > 0) // 2,
            )

    def _read_terrain(self, terrain: Terrain) -> None:
        for row, indices in enumerate(terrain.grid.rows):
            for column, index in enumerate(indices):
                cell = row * self.columns + column
                for part in terrain.grid.kinds[index].parts:
                    if part.role == "hazard":
                        self.cost[cell] = max(self.cost[cell], _HAZARD_COST)
                    elif part.role in ("ladder", "rope"):
                        self.climbable[cell] = 1
                        self._add_jump_start(cell)
                        self._add_jump_start(cell + self.columns * (part.role == "ladder"))
                    elif part.top_right is not None or part.top <= 0.5:
                        self._add_jump_start(cell, part.spring)
                    else:
                        self._add_jump_start(cell + self.columns, part.spring)
                        if part.role == "solid" and part.right - part.left > 0.5:
                            self.cost[cell] = _WALL_COST

    def _read_entities(self, world: World, hero: int) -> None:
        registry = app_of(world).components
        for entity, (position, collider) in world.query(Position, Collider):
            box, solid = box_of(position, collider), world.find(entity, Solid)
            stays_put = not (world.has(entity, Velocity) or world.has(entity, Attached))
            for cell in self.cells(box) if stays_put and registry.hurts(world, entity, hero) else ():
                self.cost[cell] = max(self.cost[cell], _HAZARD_COST)
            if world.has(entity, Ladder):
                for cell in self.cells(box):
                    self.climbable[cell] = 1
                    self._add_jump_start(cell)
            elif solid and self._overlaps_level(box):
                surface, path = world.find(entity, Surface), world.find(entity, Waypoints)
                for x, y in self._path_samples(position, path_of(world, entity), bool(path and path.mode == "loop")):
                    above = y + collider.height / 2 + self.tile_height * 0.4
                    for cell in self.cells((x - collider.width / 2, above, x + collider.width / 2, above)):
                        self._add_jump_start(cell, surface.spring if surface else 0.0)
                if not (solid.one_way or path or world.has(entity, Body)):
                    for cell in self.cells(box):
                        self.cost[cell] = max(self.cost[cell], _DOOR_COST)

    def _overlaps_level(self, box: Box) -> bool:
        return box[2] > _INSET and box[0] < self.columns * self.tile_width - _INSET

    def _path_samples(
        self, position: Position, path: list[tuple[float, float]], loops: bool
    ) -> Iterator[tuple[float, float]]:
        """Yield points along a moving platform's path, at most half a tile apart."""
        points = [(position.x, position.y), *path]
        points += points[1:2] if loops else []
        yield points[0]
        for (x, y), (to_x, to_y) in zip(points, points[1:], strict=False):  # noqa: RUF007
            steps = min(ceil(2 * max(abs(to_x - x) / self.tile_width, abs(to_y - y) / self.tile_height)), 2000)
            for step in range(1, steps + 1):
                yield x + (to_x - x) * step / steps, y + (to_y - y) * step / steps

    def _flood_fill_jumps(self) -> None:
        """Flood-fill `jump_left` from each standable cell: up and sideways but never down, so it stays out of pits."""
        columns, cost, jump_left = self.columns, self.cost, self.jump_left
        across = ceil(self._jump_range.width / self.tile_width * 0.7)
        starts = [(cell, up, across) for cell, up in self._jump_starts.items() if cost[cell] < _HAZARD_COST]
        for cell, _, _ in starts:
            self.standable[cell] = 1
        if self._jump_range.wall_jumps:
            beside_walls = (cell for cell in range(1, len(cost) - 1) if _WALL_COST in (cost[cell - 1], cost[cell + 1]))
            starts += [(cell, 2, across) for cell in beside_walls if cost[cell] < _HAZARD_COST]
        sideways_left = [-1] * len(cost)
        queue = deque(starts)
        while queue:
            cell, up, sideways = queue.popleft()
            if cost[cell] >= _WALL_COST or (up <= jump_left[cell] and sideways <= sideways_left[cell]):
                continue
            jump_left[cell], sideways_left[cell] = max(up, jump_left[cell]), max(sideways, sideways_left[cell])
            if up and cell + columns < len(cost):
                queue.append((cell + columns, up - 1, sideways))
            if sideways:
                left = min(up, sideways - 1)  # the farther a jump has gone, the less it can rise
                queue.extend((cell + d, left, sideways - 1) for d in (-1, 1) if 0 <= cell % columns + d < columns)
