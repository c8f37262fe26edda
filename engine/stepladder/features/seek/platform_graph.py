"""A platformer's navigation graph: the spots where it can stand or hold on, and the moves between them.

Routes come from Dijkstra's algorithm, run backwards from the goal and only as far as is needed. A move's cost is known
beforehand, so the move is tried only when the search comes to use it, as in lazy shortest-path search.
"""

from heapq import heappop, heappush
from math import ceil, floor
from typing import Final, final

from stepladder.features.seek.jump_trial import JumpTrial
from stepladder.features.seek.obstacles import Obstacles
from stepladder.systems.physics.boxes import SKIN, Block
from stepladder.systems.physics.nearby_tiles import tiles_near

_MAX_ROUTES: Final = 64
_MAX_JUMP_COLUMNS: Final = 24
_RUN_UP: Final = 3  # columns from a ledge, within which a jump onto it may start anywhere


@final
class Spot:
    def __init__(self, column: int, x: float, feet: float) -> None:
        self.column, self.x, self.feet = column, x, feet
        self.has_floor = self.one_way = False
        self.has_ladder = False  # whether one leads up from here
        self.walks: list[Spot] | None = None
        self.arrivals: list[Move] | None = None


@final
class Move:
    def __init__(self, kind: str, start: Spot, end: Spot, extra_cost: float) -> None:
        self.kind, self.start, self.end = kind, start, end
        self.cost = abs(end.x - start.x) + abs(end.feet - start.feet) + extra_cost
        self.tried = self.works = kind == "walk" or kind == "climb"


@final
class _Routes:
    """The search from one goal. The queue's entries are a cost and an index into `offered`, which breaks ties."""

    def __init__(self) -> None:
        self.moves: dict[Spot, Move] = {}
        self.offered: list[Move] = []
        self.queue: list[tuple[float, int]] = []

    def offer(self, move: Move, cost: float) -> None:
        heappush(self.queue, (cost, len(self.offered)))
        self.offered.append(move)


@final
class PlatformGraph:
    def __init__(self, obstacles: Obstacles, trial: JumpTrial, climbs: bool) -> None:
        self._obstacles, self._trial, self._climbs = obstacles, trial, climbs
        self.step: float = obstacles.grid.tile_width
        self._rung: float = obstacles.grid.tile_height
        self._columns: dict[int, list[Spot]] = {}
        self._routes: dict[Spot, _Routes] = {}

    def spot_at(self, x: float, feet: float, climbing: bool) -> Spot | None:
        """The spot of a body that is on a floor or a ladder."""
        best, least = None, 2.0 * self._rung + self.step + self._trial.half_width
        middle, reach = floor(x / self.step), ceil(self._trial.half_width / self.step)
        for column in range(middle - reach, middle + reach + 1):
            for spot in self._spots(column):
                gap = abs(spot.x - x) + (1.0 if climbing else 2.0) * abs(spot.feet - feet)
                if gap < least and (spot.has_floor or climbing):
                    best, least = spot, gap
        return best

    def spot_under(self, x: float, y: float) -> Spot | None:
        """The spot that stands for a goal, which may be in the air or where this body doesn't fit."""
        best, least = None, 0.0
        middle, reach = floor(x / self.step), ceil(self._trial.half_width / self.step) + 1
        for column in range(middle - reach, middle + reach + 1):
            for spot in self._spots(column):
                gap = abs(spot.x - x) + 0.5 * abs(y - spot.feet - self._trial.half_height)
                if spot.feet <= y and (best is None or gap < least):
                    best, least = spot, gap
        return best

    def next_move(self, start: Spot, goal: Spot) -> Move | None:
        """The first move of the cheapest route, or None if there is none. From the goal itself, it is "direct"."""
        routes = self._routes.get(goal)
        if routes is None:
            if len(self._routes) >= _MAX_ROUTES:
                self._routes.clear()
            routes = self._routes[goal] = _Routes()
            stay = Move("walk", goal, goal, 0.0)
            stay.kind = "direct"
            routes.offer(stay, 0.0)
        while routes.queue and start not in routes.moves:
            cost, index = heappop(routes.queue)
            move = routes.offered[index]
            if move.start not in routes.moves and self._works(move):
                routes.moves[move.start] = move
                for arrival in self._arrivals(move.start):
                    if arrival.start not in routes.moves and (arrival.works or not arrival.tried):
                        routes.offer(arrival, cost + arrival.cost)
        return routes.moves.get(start)

    def _works(self, move: Move) -> bool:
        if not move.tried:
            start, end = move.start, move.end
            move.works = self._trial.succeeds(move.kind, start.x, start.feet, end.x, end.feet, not end.has_floor)
            move.tried = True
        return move.works

    def _spots(self, column: int) -> list[Spot]:
        """From the bottom up."""
        spots = self._columns.get(column)
        if spots is None:
            spots = self._columns[column] = self._find_spots(column)
        return spots

    def _find_spots(self, column: int) -> list[Spot]:
        x, wide = (column + 0.5) * self.step, self._trial.half_width
        found: dict[float, Spot] = {}
        blocks = [
            block
            for block in self._obstacles.blocks_near(x - wide, -1e9, x + wide, 1e9)
            if block.spans(x - wide, x + wide)
        ]
        for block in blocks:
            if block.spans(x - wide * 0.75, x + wide * 0.75) and block.spring == 0.0 and abs(block.slope) <= 1.0 + SKIN:
                feet = block.height_under(x - wide, x + wide)
                spot = found.setdefault(round(feet, 3), Spot(column, x, feet))
                spot.one_way = block.one_way and (spot.one_way or not spot.has_floor)
                spot.has_floor = True
        for ladder in self._ladders(x):
            rungs = range(ceil((ladder.top - ladder.bottom) / self._rung - SKIN))
            for feet in [ladder.bottom + rung * self._rung for rung in rungs]:
                found.setdefault(round(feet, 3), Spot(column, x, feet))
            for spot in found.values():
                spot.has_ladder = spot.has_ladder or ladder.bottom - SKIN <= spot.feet < ladder.top - SKIN
        return [found[feet] for feet in sorted(found) if self._fits(x, found[feet].feet, found[feet].feet)]

    def _ladders(self, x: float) -> list[Block]:
        if not self._climbs:
            return []
        left, right = x - self._trial.half_width * 0.5, x + self._trial.half_width * 0.5
        tiles = tiles_near(self._obstacles.grid, left, -1e9, right, 1e9).climbables
        ladders = tiles + self._obstacles.ladders.query(left, -1e9, right, 1e9)
        return [ladder for ladder in ladders if ladder.spans(left, right)]

    def _fits(self, x: float, feet: float, to_feet: float) -> bool:
        wide, high = self._trial.half_width, self._trial.half_height
        return self._obstacles.is_clear(x, feet + high, x, to_feet + high, wide, high)

    def _walks(self, spot: Spot) -> list[Spot]:
        """The spots next to this one on the same floor."""
        if spot.walks is None:
            spot.walks = [
                other
                for other in self._spots(spot.column - 1) + self._spots(spot.column + 1)
                if spot.has_floor
                and other.has_floor
                and abs(other.feet - spot.feet) <= self.step + SKIN
                and self._trial.can_walk(other.x, other.feet, spot.x, spot.feet)
            ]
        return spot.walks

    def _is_edge(self, spot: Spot, toward: Spot) -> bool:
        """Whether the floor stops at a spot, on the side that faces another."""
        side = spot.column + (1 if toward.column > spot.column else -1)
        return not any(other.column == side for other in self._walks(spot))

    def _arrivals(self, end: Spot) -> list[Move]:
        """The moves that may end at a spot. Those through the air have yet to be tried."""
        if end.arrivals is None:
            moves = [Move("walk", start, end, 0.0) for start in self._walks(end)]
            spots = self._spots(end.column)
            index = spots.index(end)
            for start in spots[max(index - 1, 0) : index] + spots[index + 1 : index + 2]:
                lower, upper = (start, end) if start.feet < end.feet else (end, start)
                joined = lower.has_ladder and upper.feet - lower.feet <= self._rung + SKIN
                if joined and self._fits(end.x, lower.feet, upper.feet):
                    moves.append(Move("climb", start, end, 0.5 * self._rung))
            reach = min(ceil(1.5 * self._trial.jump_length / self.step) + 1, _MAX_JUMP_COLUMNS)
            for column in range(end.column - reach, end.column + reach + 1):
                for start in self._spots(column):
                    if start is not end and end.feet - start.feet <= self._trial.jump_height:
                        moves += self._moves_through_air(start, end)
            end.arrivals = moves
        return end.arrivals

    def _moves_through_air(self, start: Spot, end: Spot) -> list[Move]:
        columns, is_up = abs(end.column - start.column), end.feet > start.feet + SKIN
        jump = Move("jump", start, end, 3.0 * self.step)
        if columns == 0:
            if is_up:
                return [jump] if start.has_floor and (end.one_way or not end.has_floor) else []
            kind = "drop" if start.one_way else "" if start.has_floor else "let_go"
            return [Move(kind, start, end, 2.0 * self.step)] if kind and end.has_floor else []
        moves: list[Move] = []
        leaves_edge = self._is_edge(start, end)
        if not start.has_floor and end.has_floor and columns == 1 and abs(end.feet - start.feet) < SKIN:
            moves.append(Move("walk", start, end, 0.0))
        if leaves_edge and start.has_floor and end.feet < start.feet - SKIN:
            moves.append(Move("fall", start, end, self.step))
        can_start = leaves_edge or (is_up and columns <= _RUN_UP)
        if can_start and self._trial.jump_height > 0.0 and self._is_edge(end, start):
            moves.append(jump)
            if is_up and columns <= _RUN_UP:
                moves.append(Move("rise", start, end, 4.0 * self.step))
        return moves
