"""Best-first search over held inputs, with a penalty for revisiting states.

Expanding a node tries one more of its moves: the keys are held until the hero lands, gets stuck or reaches a time
limit, and the states along the way become new nodes. A node's priority is its estimated distance to the goal, plus a
penalty for how often its place has been expanded with the same flags and phase (see `state_key.py`), plus a small cost
for the time and key presses so far. So the search is greedy while that works, broadens where it doesn't, and prefers
simple inputs.
"""

from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import partial
from heapq import heappop, heappush
from itertools import count
from math import inf

from stepladder.analysis.facts import MAX_DISTINCT_VALUES, Fact, Vitality, vitality_of
from stepladder.analysis.solver.guidance import Guidance
from stepladder.analysis.solver.heuristic import Heuristic
from stepladder.analysis.solver.moves import WAIT, Move, custom_actions_of, movement_state_of, moves_for
from stepladder.analysis.solver.nav_grid import Box
from stepladder.analysis.solver.state_key import crate_cells, phase_near
from stepladder.components.collision import Pushable
from stepladder.components.motion import Position, Velocity
from stepladder.components.terrain import Terrain
from stepladder.core.errors import StepladderError
from stepladder.runtime.goal import Goal
from stepladder.runtime.hero import has_lost, has_won, hero_of
from stepladder.runtime.playthrough import Playthrough, PlaythroughSnapshot

# In seconds.
_NODE_INTERVAL = 1 / 12  # between nodes along a move
_MAX_RUN = 0.7
_MAX_AIR_TIME = 2.5
_WAIT_NODE_INTERVAL = 0.25
_MAX_WAIT = 3.0
_MAX_PUSH = 10.0
_RELEASE_TIME = 1 / 30  # how long a held key is released before it is pressed again
_FINE_STEP_TIME = 1 / 12  # how long a move makes a node on every tick, once its place has had many visits

_VISITS_BEFORE_FINE_STEPS = 15

# Terms of a node's priority, in cells of distance.
_COST_PER_SECOND = 1.5
_COST_PER_SECOND_WAITED = 0.3
_COST_PER_INPUT_CHANGE = 0.35
_COST_PER_PRESS = 0.3
_COST_PER_MOVE_TRIED = 0.5
_AIRBORNE_COST = 1.0
_COST_PER_VISIT = (0.2, 3.0)  # one per queue: the first is greedy, and the second explores
_SAME_PHASE_WEIGHT = 2.0

_STALL_LIMIT = 20  # expansions without progress, after which the two queues take turns

_MAX_SNAPSHOTS = 4000
_KEYFRAME_EVERY = 8  # moves; an evicted snapshot is rebuilt by replaying from the nearest ancestor with one


@dataclass(slots=True, eq=False)
class Node:
    """A search state: the result of holding `move` for `ticks` from the parent's state."""

    parent: "Node | None"
    move: Move
    ticks: int  # of holding `move` since the parent
    release_ticks: int = 0  # how many of those ticks come before the move's press
    stops_passed: int = 0
    path_cost: float = 0.0
    waited: int = 0
    depth: int = 0
    distance: float = 0.0
    take_off_distance: float = 0.0  # `distance` where the hero last stood
    drop_distance: float = 0.0
    bonus: float = 0.0  # taken off its priority
    grounded: bool = True
    place: Hashable = None  # level, stops passed, cell and whether grounded
    take_off_place: Hashable = None  # `place` where the hero last stood
    flags: tuple[Fact, ...] = ()
    phase: Hashable = ()
    moves: list[Move] = field(default_factory=list)  # not yet tried
    tried: int = 0
    snapshot: PlaythroughSnapshot | None = None

    def frames(self) -> Iterator[tuple[str, ...]]:
        """Yield the input for each tick from the parent to this node."""
        before = tuple(action for action in self.move.held if action != self.move.press)
        for tick in range(self.ticks):
            yield before if tick < self.release_ticks else self.move.held

    def path_from_root(self) -> list["Node"]:
        """Return the nodes from the root to this one."""
        nodes = [self]
        while nodes[-1].parent is not None:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]


class Search:
    """One search from the run's current state. Call `advance` until `found` is set.

    `targets` are places in this level to head for, in place of its exits. `is_won` and `is_lost` replace
    the usual tests of an attempt.
    """

    def __init__(
        self,
        run: Playthrough,
        goal: Goal,
        targets: tuple[Box, ...] = (),
        is_won: Callable[[], bool] | None = None,
        is_lost: Callable[[], bool] | None = None,
    ) -> None:
        self.found: Node | None = None
        self.reached: set[tuple[int, int]] = set()
        """The first level's cells that the hero has been in."""
        self.ticks = 0
        self._run = run
        self._goal = goal
        self._first_level = run.level
        self._targets = targets
        self._is_won = is_won or partial(has_won, run, goal)
        self._is_lost = is_lost or partial(has_lost, run)
        self._guidance = Guidance(run.world)
        self._rate = run.clock.rate
        self._custom_actions = custom_actions_of(run.game, goal)
        self._heuristics: dict[str, Heuristic] = {}
        self._queues: list[list[tuple[float, int, Node]]] = [[] for _ in _COST_PER_VISIT]
        self._tie_breaker = count()
        self._stalled_for = 0  # expansions since the search last got nearer
        self._visits: Counter[Hashable] = Counter()
        self._best_path_costs: dict[Hashable, dict[Vitality, float]] = {}
        self._vitality_records: dict[Hashable, list[Vitality]] = {}  # at each place: the first, and each better one
        self._snapshot_lru: OrderedDict[Node, None] = OrderedDict()
        if not hero_of(run.world):
            raise StepladderError("this level has no hero for the solver to steer: no entity has Player or Controls")
        at = run.world.get(hero_of(run.world), Position)
        self.nearest_at = (at.x, at.y)
        self.start = self.nearest = root = Node(None, Move(()), 0, snapshot=run.snapshot())
        self._drop_self_changing_flags(root)
        self._evaluate(root)
        self._enqueue(root)

    @property
    def stops(self) -> int:
        """The number of stops on the first level's route."""
        return len(self._heuristics[self._first_level].route)

    def advance(self) -> bool:
        """Expand the best node by one move. Returns False once there is nothing left to try."""
        self._stalled_for += 1
        queue_index = self._stalled_for % 2 if self._stalled_for > _STALL_LIMIT else 0
        queue = self._queues[queue_index]
        while queue:
            queued_priority, number, node = heappop(queue)
            if not node.moves:
                continue
            priority = self._priority(node, queue_index)
            heappush(queue, (priority, number, node))
            if priority <= queued_priority:
                self._expand(node, self._take_move(node))
                return True
        return False

    def _drop_self_changing_flags(self, root: Node) -> None:
        """Run a few seconds with no input, to drop the flags that change without the hero, and then rewind."""
        flag_reader = self._heuristic().flag_reader
        for _ in range(6):
            for _ in range(self._ticks_in(0.45)):
                self._run.step(())
            if self._run.completed or self._run.level != self._first_level:
                break
            flag_reader.drop_changed(self._run.world)
        self._restore(root)

    def _heuristic(self) -> Heuristic:
        run = self._run
        if run.level not in self._heuristics:
            targets = self._targets if run.level == self._first_level else ()
            self._heuristics[run.level] = Heuristic(run.world, self._goal, hero_of(run.world), targets)
        return self._heuristics[run.level]

    def _priority(self, node: Node, queue_index: int) -> float:
        penalty = self._visit_penalty(node, node.place)
        if node.take_off_place != node.place:
            penalty += self._visit_penalty(node, node.take_off_place) + 1
        estimated_total = node.distance + node.path_cost - node.bonus
        return estimated_total + _COST_PER_VISIT[queue_index] * penalty + _COST_PER_MOVE_TRIED * node.tried

    def _visit_penalty(self, node: Node, place: Hashable) -> float:
        """Return how often a place has been expanded, counting visits in the same phase more heavily."""
        visits = self._visits
        here, in_phase = visits[place], visits[place, node.phase]
        for flag in node.flags:  # a flag that is new here makes the place count as unvisited
            here, in_phase = min(here, visits[place, flag]), min(in_phase, visits[place, node.phase, flag])
        return here + _SAME_PHASE_WEIGHT * in_phase

    def _take_move(self, node: Node) -> Move:
        """Remove and return the node's best untried move, demoting those already tried from similar states."""
        visits, situation = self._visits, (node.place, node.phase, node.flags)
        move = min(node.moves, key=lambda move: node.moves.index(move) + 2 * visits[situation, move])
        node.moves.remove(move)
        node.tried += 1
        visits[situation, move] += 1
        for place in {node.place, node.take_off_place}:
            visits.update([place, (place, node.phase)])
            visits.update([key for flag in node.flags for key in ((place, flag), (place, node.phase, flag))])
        return move

    def _expand(self, origin: Node, move: Move) -> None:
        """Simulate a move from `origin`, and queue the new states along the way."""
        self._restore(origin)
        interval = self._ticks_in(_WAIT_NODE_INTERVAL if move.wait else _NODE_INTERVAL)
        nodes: list[Node] = []
        node, ticks, repeats, alive = origin, 0, 0, True
        often_visited = not move.wait and self._visits[origin.place] > _VISITS_BEFORE_FINE_STEPS
        fine_ticks = self._ticks_in(_FINE_STEP_TIME) if often_visited else 0
        while repeats < 2 or ticks < fine_ticks:
            was_grounded = node.grounded
            node = self._child(node, move, 1 if ticks < fine_ticks else interval, first=not ticks)
            alive = self._simulate(node)
            if not alive or self.found:
                break
            ticks += node.ticks
            if self._evaluate(node, subdivisions=16 if ticks <= fine_ticks else 4):
                nodes.append(node)
                repeats = 0
            else:
                repeats += 1
            time_limit = _MAX_WAIT if move.wait else _MAX_RUN if node.grounded else _MAX_AIR_TIME
            if any(crate.pushed for _, (crate,) in self._run.world.query(Pushable)):
                time_limit = _MAX_PUSH
            if (node.grounded and not was_grounded) or ticks >= self._ticks_in(time_limit):
                break
        for each in nodes:
            if alive and each is node:
                self._prefer_more_waiting(each)
            else:
                each.moves = [other for other in each.moves if other != move._replace(press="")]
            if not each.grounded:  # an airborne state is only as good as where it lands
                landing_distance = node.distance if alive and node.grounded else inf
                risk = max(min(landing_distance, each.take_off_distance, each.drop_distance) - each.distance, 0.0)
                can_recover = any(other.press for other in each.moves)  # an air jump or a dash remains
                each.distance += risk * (0.5 if can_recover else 1.0) + _AIRBORNE_COST
            self._enqueue(each)

    def _prefer_more_waiting(self, node: Node) -> None:
        """After a wait near something that moves, make waiting longer the first move to try."""
        if node.move.wait and node.phase and WAIT in node.moves:
            node.moves.insert(0, node.moves.pop(node.moves.index(WAIT)))

    def _child(self, parent: Node, move: Move, ticks: int, *, first: bool) -> Node:
        child = Node(
            parent, move, ticks, stops_passed=parent.stops_passed, path_cost=parent.path_cost, waited=parent.waited
        )
        child.depth = parent.depth + first
        child.take_off_distance, child.take_off_place = parent.take_off_distance, parent.take_off_place
        if first and move.press in parent.move.held:
            child.release_ticks = self._ticks_in(_RELEASE_TIME)
            child.ticks += child.release_ticks
        if first and set(move.held) ^ set(parent.move.held) not in (set(), {"jump"}):
            child.path_cost += _COST_PER_INPUT_CHANGE
        child.path_cost += _COST_PER_PRESS * (first and bool(move.press))
        child.path_cost += (_COST_PER_SECOND_WAITED if move.wait else _COST_PER_SECOND) * child.ticks / self._rate
        child.waited += move.wait
        return child

    def _simulate(self, node: Node) -> bool:
        """Run a new node's ticks. Returns False if the attempt is lost on the way."""
        run = self._run
        for tick, frame in enumerate(node.frames(), 1):
            level = run.level
            run.step(frame)
            self.ticks += 1
            if self._is_won():
                node.ticks, self.found = tick, node
                return True
            if self._is_lost():
                return False
            passed = node.stops_passed if run.level == level else 0
            node.stops_passed = self._heuristic().count_stops_passed(run.world, hero_of(run.world), passed)
        return True

    def _evaluate(self, node: Node, subdivisions: int = 4) -> bool:
        """Fill in a node from the world. Returns whether its state is new, or was reached more cheaply than before.

        `subdivisions` is how many horizontal positions within a tile count as different states.
        """
        run, heuristic = self._run, self._heuristic()
        world = run.world
        hero = hero_of(world)
        at, velocity = world.get(hero, Position), world.find(hero, Velocity) or Velocity()
        tile_size = heuristic.tile_size
        estimate, movement = heuristic.estimate(world, hero, node.stops_passed), movement_state_of(world, hero)
        node.distance, node.drop_distance, node.grounded = estimate.distance, estimate.drop_distance, movement.grounded
        node.place = (run.level, node.stops_passed, estimate.cell, movement.grounded)
        gained_by_wall = movement.by_wall and estimate.distance < node.take_off_distance
        if movement.grounded or node.parent is None or gained_by_wall:
            node.take_off_distance, node.take_off_place = estimate.distance, node.place
        node.flags, node.phase = heuristic.flag_reader.read(world), phase_near(world, at.x, at.y, tile_size)
        node.flags += self._guidance.flags(world)
        if run.level == self._first_level:
            self.reached.add(world.resource(Terrain).cell_at(at.x, at.y))
        motion = (
            subdivisions,
            at.x * subdivisions // tile_size,
            at.y * 4 // tile_size,
            round(velocity.x / tile_size / 4),
            round(velocity.y / tile_size / 4),
        )
        holding = not movement.grounded and node.move.held
        crates = crate_cells(world, tile_size)
        key = (
            node.place,
            motion,
            movement,
            holding,
            node.flags,
            node.phase,
            crates,
            node.waited,
            self._guidance.position(world),
        )
        vitality, costs = vitality_of(world, hero), self._best_path_costs.setdefault(key, {})
        if any(had.covers(vitality) and cost <= node.path_cost + _COST_PER_INPUT_CHANGE for had, cost in costs.items()):
            return False
        costs[vitality] = node.path_cost
        node.moves = moves_for(
            world,
            hero,
            movement,
            estimate,
            node.move,
            movers_nearby=bool(node.phase),
            custom_actions=self._custom_actions,
        )
        node.moves, node.bonus = self._guidance.steer(world, node.moves, node.flags)
        node.flags += self._flag_if_healthier(node.place, vitality)
        if node.parent is not None:
            self._store_snapshot(node)
        if movement.grounded and node.distance < self.nearest.distance and run.level == self._first_level:
            self.nearest, self.nearest_at, self._stalled_for = node, (at.x, at.y), 0
        return True

    def _flag_if_healthier(self, place: Hashable, vitality: Vitality) -> tuple[Fact, ...]:
        """A flag for a hero with more left than the first to come to a place, so that the place counts as unvisited."""
        records = self._vitality_records.setdefault(place, [vitality])
        if vitality > records[-1]:
            records.append(vitality)
        is_record = len(records) > 1 and vitality == records[-1]
        return (((None, "vitality", None, ""), min(len(records), MAX_DISTINCT_VALUES)),) * is_record

    def _enqueue(self, node: Node) -> None:
        for queue_index, queue in enumerate(self._queues):
            heappush(queue, (self._priority(node, queue_index), next(self._tie_breaker), node))

    def _store_snapshot(self, node: Node) -> None:
        """Store a snapshot in the node, evicting the least recently used one if the cache is full."""
        node.snapshot = self._run.snapshot()
        self._snapshot_lru[node] = None
        if len(self._snapshot_lru) > _MAX_SNAPSHOTS:
            self._snapshot_lru.popitem(last=False)[0].snapshot = None

    def _restore(self, node: Node) -> None:
        """Restore the run to a node's state, replaying from its nearest ancestor that still has a snapshot."""
        missing: list[Node] = []
        ancestor = node
        while ancestor.snapshot is None:
            assert ancestor.parent is not None  # the root's snapshot is never evicted
            missing.append(ancestor)
            ancestor = ancestor.parent
        self._run.restore(ancestor.snapshot)
        if ancestor in self._snapshot_lru:
            self._snapshot_lru.move_to_end(ancestor)
        for each in reversed(missing):
            for frame in each.frames():
                self._run.step(frame)
            if each is node or (each.tried and each.depth % _KEYFRAME_EVERY == 0):
                self._store_snapshot(each)

    def _ticks_in(self, seconds: float) -> int:
        return max(round(seconds * self._rate), 1)
