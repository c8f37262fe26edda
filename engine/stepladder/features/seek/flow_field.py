"""A flow field: the shortest eight-way route from each node to one goal, by Dijkstra's algorithm with Dial's buckets.

It spreads only as far as it is asked about, and always in the same order, so an answer never depends on the earlier
questions. Lengths are whole numbers, in 65,536ths of the shortest step, which is also the width of a bucket.
"""

from math import sqrt
from typing import Final, final

from stepladder.features.seek.clearance_grid import ClearanceGrid

_BITS: Final = 16
_UNREACHED: Final = 1 << 60


@final
class FlowField:
    def __init__(self, grid: ClearanceGrid, x: float, y: float, ends: list[int]) -> None:
        """`ends` are the nodes from which a route goes straight to the goal at `x`, `y`."""
        self.grid = grid
        self._scale = (1 << _BITS) / min(grid.step_x, grid.step_y)
        self._across, self._up = round(grid.step_x * self._scale), round(grid.step_y * self._scale)
        self._diagonal = round(sqrt(grid.step_x * grid.step_x + grid.step_y * grid.step_y) * self._scale)
        self._lengths = [_UNREACHED] * (grid.columns * grid.rows)
        self.following = [-1] * (grid.columns * grid.rows)  # each node's next, or -1 at the end
        self._buckets: list[list[int]] = []
        self._finished = 0  # the number of buckets whose nodes have been spread from
        for node in ends:
            self._offer(node, round(grid.distance_to(node, x, y) * self._scale), -1)

    def best_start(self, x: float, y: float) -> int:
        """The node to make for from a point, or -1 if there is no route."""
        best, best_length = -1, _UNREACHED
        nodes = self.grid.links(x, y)
        if self._finished < len(self._buckets):
            self._spread_to(nodes)
        for node in nodes:
            length = self._lengths[node] + int(self.grid.distance_to(node, x, y) * self._scale)
            if length < best_length:
                best, best_length = node, length
        return best

    def _spread_to(self, nodes: list[int]) -> None:
        for node in nodes:
            while self._finished < len(self._buckets) and self._lengths[node] >> _BITS > self._finished:
                self._spread()

    def _spread(self) -> None:
        blocked, columns, stride = self.grid.blocked, self.grid.columns, self.grid.stride
        across, up, diagonal = self._across, self._up, self._diagonal
        for node in self._buckets[self._finished]:
            length = self._lengths[node]
            if length >> _BITS != self._finished:
                continue  # a shorter route has been found since
            at = 2 * (node + node // columns * columns)
            if blocked[at + 1] == 0:
                self._offer(node + 1, length + across, node)
                if blocked[at + 1 + stride] == 0:
                    self._offer(node + 1 + columns, length + diagonal, node)
                if blocked[at + 1 - stride] == 0:
                    self._offer(node + 1 - columns, length + diagonal, node)
            if blocked[at - 1] == 0:
                self._offer(node - 1, length + across, node)
                if blocked[at - 1 + stride] == 0:
                    self._offer(node - 1 + columns, length + diagonal, node)
                if blocked[at - 1 - stride] == 0:
                    self._offer(node - 1 - columns, length + diagonal, node)
            if blocked[at + stride] == 0:
                self._offer(node + columns, length + up, node)
            if blocked[at - stride] == 0:
                self._offer(node - columns, length + up, node)
        self._buckets[self._finished].clear()
        self._finished += 1

    def _offer(self, node: int, length: int, following: int) -> None:
        before = self._lengths[node]
        if length < before:
            self._lengths[node], self.following[node] = length, following
            bucket = length >> _BITS
            if bucket != before >> _BITS:
                while len(self._buckets) <= bucket:
                    self._buckets.append([])
                self._buckets[bucket].append(node)
