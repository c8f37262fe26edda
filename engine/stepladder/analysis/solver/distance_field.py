"""A distance field over the navigation grid: each cell's path cost to the nearest target, allowing for gravity."""

from collections.abc import Iterable
from heapq import heappop, heappush

from stepladder.analysis.solver.nav_grid import NavGrid

# Extra path costs, in cells.
_IMPOSSIBLE_RISE_COST = 12.0  # moving up where no jump reaches
_IMPOSSIBLE_GLIDE_COST = 3.0  # moving sideways where no jump reaches
_AIRBORNE_COST = 0.15

_LOOK_AHEAD_CELLS = 4


class DistanceField:
    """Dijkstra's algorithm outward from the targets, run lazily as cells are queried. Distances are in cells."""

    def __init__(self, grid: NavGrid, targets: Iterable[int]) -> None:
        self._grid = grid
        self._settled: dict[int, tuple[float, int]] = {}  # a cell's distance, and the next cell on the way
        self._open = sorted((0.0, cell, cell) for cell in targets)

    def distance(self, cell: int) -> float:
        while cell not in self._settled and self._open:
            self._settle_next()
        return self._settled[cell][0] if cell in self._settled else 0.0

    def heading(self, cell: int) -> tuple[int, int, bool]:
        """Return the x and y direction (-1, 0 or 1) of the next few cells, and whether they seem to need a jump."""
        self.distance(cell)
        grid, ahead, needs_jump = self._grid, cell, False
        for _ in range(_LOOK_AHEAD_CELLS if cell in self._settled else 0):
            ahead = self._settled[ahead][1]
            needs_jump = needs_jump or (not grid.standable[ahead] and ahead // grid.columns >= cell // grid.columns)
        dx, dy = ahead % grid.columns - cell % grid.columns, ahead // grid.columns - cell // grid.columns
        return (dx > 0) - (dx < 0), (dy > 0) - (dy < 0), needs_jump and dy >= 0

    def _settle_next(self) -> None:
        distance, cell, next_cell = heappop(self._open)
        if cell in self._settled:
            return
        self._settled[cell] = (distance, next_cell)
        grid = self._grid
        columns, cost_via_cell = grid.columns, distance + grid.cost[cell]
        if grid.has_gravity and not grid.standable[cell]:
            cost_via_cell += _AIRBORNE_COST
        for side in (-1, 1):
            if 0 <= cell % columns + side < columns and cell + side not in self._settled:
                gliding = grid.has_gravity and grid.jump_left[cell + side] < 0
                heappush(self._open, (cost_via_cell + _IMPOSSIBLE_GLIDE_COST * gliding, cell + side, cell))
        if (above := cell + columns) < len(grid.cost) and above not in self._settled:
            heappush(self._open, (cost_via_cell, above, cell))
        if (below := cell - columns) >= 0 and below not in self._settled:
            out_of_reach = grid.has_gravity and grid.jump_left[below] < 1
            heappush(self._open, (cost_via_cell + _IMPOSSIBLE_RISE_COST * out_of_reach, below, cell))
