"""The search's heuristic: estimates the distance and direction from the hero to the goal in one level."""

from collections.abc import Hashable, Mapping
from math import inf
from typing import NamedTuple

from stepladder.analysis.facts import is_locked
from stepladder.analysis.solver.distance_field import DistanceField
from stepladder.analysis.solver.nav_grid import Box, JumpRange, NavGrid, box_of, jump_range_of
from stepladder.analysis.solver.route import Stop, route_of
from stepladder.analysis.solver.state_key import FlagReader
from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.components.terrain import Terrain
from stepladder.content.files.validation import unknown_name
from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.runtime.goal import Goal
from stepladder.runtime.plugin import app_of

# Added to the estimate for each one that remains, in cells.
_STOP_COST = 15.0
_PICKUP_COST = 40.0

_MAX_CACHED_FIELDS = 200


class Estimate(NamedTuple):
    """The heuristic's result for the hero's `cell`: the remaining distance in cells, and which way to go."""

    cell: int
    distance: float
    drop_distance: float  # the distance from where a straight drop would land; inf over a pit or a hazard
    dx: int  # -1, 0 or 1
    dy: int
    needs_jump: bool
    ladder_near: bool
    ladder_ahead: bool


class Heuristic:
    """Targets each route stop in turn, then an unlocked exit. While there is none, it targets the pickups.

    `targets` replace the exits and the pickups.
    """

    def __init__(self, world: World, goal: Goal, hero: int, targets: tuple[Box, ...] = ()) -> None:
        self._given_targets = targets
        self.route = route_of(world, goal)
        self.flag_reader = FlagReader(world, goal, hero)
        self.tile_size = world.resource(Terrain).tile_height
        self._goal = goal
        self._exits, self._pickups = map(app_of(world).components.with_role, ("exit", "collectible"))
        self._grids: dict[JumpRange, NavGrid] = {}
        self._fields: dict[Hashable, DistanceField] = {}
        grid = self._nav_grid(world, hero)
        self._distance_after = [0.0] * (len(self.route) + 1)  # the remaining distance after each stop
        for stops_passed in reversed(range(len(self.route))):
            onward = self._distance_field(grid, self._targets(world, stops_passed + 1)[0])
            leg = min(onward.distance(cell) for cell in grid.cells(self.route[stops_passed].box))
            self._distance_after[stops_passed] = self._distance_after[stops_passed + 1] + leg + _STOP_COST

    def count_stops_passed(self, world: World, hero: int, stops_passed: int) -> int:
        """Return the number of route stops passed, given the number that had been passed before this tick."""
        while stops_passed < len(self.route) and self._is_at(world, hero, self.route[stops_passed]):
            stops_passed += 1
        return stops_passed

    def estimate(self, world: World, hero: int, stops_passed: int) -> Estimate:
        grid = self._nav_grid(world, hero)
        position, collider = world.get(hero, Position), world.find(hero, Collider)
        feet = box_of(position, collider)[1] + 0.4 * self.tile_size
        cell = grid.cell(position.x, min(feet, position.y) if grid.has_gravity else position.y)
        boxes, extra = self._targets(world, stops_passed)
        field = self._distance_field(grid, boxes)
        dx, dy, needs_jump = field.heading(cell)
        offset_in_cell = position.x / grid.tile_width - cell % grid.columns - 0.5
        distance = field.distance(cell) - dx * offset_in_cell * 0.5 + extra + self._distance_after[stops_passed]
        landing = grid.landing(cell)
        drop_distance = inf if landing is None else distance + field.distance(landing) - field.distance(cell)
        ladder_ahead = bool(dx) and grid.has_ladder(cell, range(2 * dx, 7 * dx, dx))
        return Estimate(
            cell, distance, drop_distance, dx, dy, needs_jump, grid.has_ladder(cell, range(-1, 2)), ladder_ahead
        )

    def _targets(self, world: World, stops_passed: int) -> tuple[tuple[Box, ...], float]:
        """Return the boxes that the hero should head for, and an estimate of the distance that remains after them."""
        if stops_passed < len(self.route):
            stop = self.route[stops_passed]
            pushed = world.find(stop.entity, Position)
            if pushed is None:
                return (stop.box,), 0.0
            dx, dy = (stop.box[0] + stop.box[2]) / 2 - pushed.x, (stop.box[1] + stop.box[3]) / 2 - pushed.y
            behind = box_of(pushed, world.find(stop.entity, Collider), self.tile_size / 2)[0 if dx > 0 else 2]
            return ((behind, pushed.y, behind, pushed.y),), 2 * (abs(dx) + abs(dy)) / self.tile_size
        if self._given_targets:
            return self._given_targets, 0.0
        exits = [row for kind in self._exits for _, row in world.query(Position, Collider, kind)]
        open_exits = tuple(box_of(at, size) for at, size, exit_ in exits if not is_locked(exit_))
        if open_exits and self._goal.reached is None:
            return open_exits, 0.0
        rows = (row for kind in self._pickups for _, row in world.query(Position, Collider, kind))
        if pickups := tuple(box_of(at, size) for at, size, _ in rows):
            terrain = world.resource(Terrain)
            return pickups, len(pickups) * _PICKUP_COST + terrain.columns + terrain.rows
        return tuple(box_of(at, size) for at, size, _ in exits), 0.0

    def _is_at(self, world: World, hero: int, stop: Stop) -> bool:
        position = world.find(stop.entity or hero, Position)
        if position is None:
            return False
        left, bottom, right, top = box_of(position, world.find(stop.entity or hero, Collider))
        if right < stop.box[0] or top < stop.box[1] or left > stop.box[2] or bottom > stop.box[3]:
            return False
        if not stop.until:
            return True
        state = self._goal.state(world) if self._goal.state else None
        if not isinstance(state, Mapping):
            raise StepladderError(f'the route waits until "{stop.until}", so the Goal needs a state that is a dict')
        if stop.until not in state:
            raise StepladderError(f"the route's until: {unknown_name('state', stop.until, map(str, state))}")
        return bool(state[stop.until])

    def _nav_grid(self, world: World, hero: int) -> NavGrid:
        """Return the NavGrid for the hero's current abilities, cached by its jump range in whole tiles."""
        jump = jump_range_of(world, hero, self.tile_size)
        key = JumpRange(
            jump.height // self.tile_size + (jump.height > 0), jump.width // self.tile_size, 0.0, jump.wall_jumps
        )
        if key not in self._grids:
            self._grids[key] = NavGrid(world, hero, jump)
        return self._grids[key]

    def _distance_field(self, grid: NavGrid, boxes: tuple[Box, ...]) -> DistanceField:
        cells = tuple(cell for box in boxes for cell in grid.cells(box))
        key = (id(grid), cells)
        if key not in self._fields:
            if len(self._fields) >= _MAX_CACHED_FIELDS:
                del self._fields[next(iter(self._fields))]
            self._fields[key] = DistanceField(grid, [cell for cell in cells if grid.is_open(cell)] or cells)
        return self._fields[key]
