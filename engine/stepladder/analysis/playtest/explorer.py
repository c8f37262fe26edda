"""Builds the graph of states, by trying maneuvers from each one.

States are taken in order of novelty, as in width-based search: first new places, then a flag that is new at its place,
and last mere new combinations of flags. The Planner says what to play from each. A state that differs only in more
health or lives is set aside until `revisit_healthier`.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from itertools import count, islice

from stepladder.analysis.facts import MAX_DISTINCT_VALUES, FactName, Vitality
from stepladder.analysis.playtest.graph import Edge, Node, Trail
from stepladder.analysis.playtest.jobs import Expand, Job, Result, Solve
from stepladder.analysis.playtest.lasting_state import INTERRUPTED, Flags
from stepladder.analysis.playtest.planner import Plan, Planner
from stepladder.analysis.playtest.report import Coverage
from stepladder.analysis.playtest.states import Outcome, Place, State
from stepladder.analysis.playtest.workers import Workers
from stepladder.runtime.replay.sent_events import RecordedInput

_BATCH_SIZE = 32  # fixed, so that the order of the search doesn't depend on the number of workers
_FIRST_SOLVE_TICKS = 6000
_NEW_PLACE, _NEW_FLAG, _NEW_COMBINATION = range(3)
_COUNTABLE = ("field", "guided")  # kinds of flag that may turn out to be counters
_PUT_OFF = 1e9  # an order in the queue that comes after all others
_UNFOLDED_AT_ONCE = 128
_IN_WORDS = {"solid": "which blocks are solid", "checkpoint": "the checkpoint"}

_Entry = tuple[int, float, int, Node]  # in the queue: novelty, order, and a number to break ties


class Explorer:
    """Holds all that a playtest has learned. `on_progress` is called after each job. `known` has levels' solutions."""

    def __init__(
        self, workers: Workers, on_progress: Callable[[], None], known: Mapping[str, tuple[RecordedInput, ...]]
    ) -> None:
        self._known = known
        self.nodes: list[Node] = []
        self.endings: list[tuple[Trail, Outcome]] = []
        """The runs that crashed or escaped."""
        self.entrances: dict[str, Node] = {}
        """The first state in each level."""
        self.solutions: dict[str, tuple[Trail, Trail]] = {}
        """For each level that was entered by an exit and left by one: from where to where."""
        self.coverage: defaultdict[str, Coverage] = defaultdict(Coverage)
        self.touched: set[tuple[str, int]] = set()
        self.counters: set[FactName] = set()
        """The flags that took too many values to be told apart."""
        self.failed_solutions: list[str] = []
        """The levels that their `known` solution didn't finish."""
        self.healthier: list[tuple[Node, Outcome, Trail]] = []
        """The outcomes that were set aside, each with the node that it began at."""
        self.died_weakened = False
        """Whether the hero has died on the way from a state with less vitality than some other."""
        self.goal_reached = False
        self.ticks = self.expanded = 0
        self._workers, self._on_progress = workers, on_progress
        self._numbers = count(1)
        self._queue: list[_Entry] = []
        self._unsolved: list[Node] = []
        self._alike: defaultdict[tuple[Place, Flags], list[Node]] = defaultdict(list)  # they differ in vitality
        self._vitalities: set[Vitality] = set()
        self._revisits_healthier = False
        self._ordinary: set[tuple[Flags, str]] = set()  # the flags and casts of runs with no interruption
        self._values: defaultdict[FactName, set[Hashable]] = defaultdict(set)
        self._flags_at: dict[Place, set[object]] = {}
        self._planner = Planner(self._without_counters)
        self.start = self._node_for(self._counted(workers.first_state), Trail(0, None, (), 0))
        self._ordinary.add((self.start.state.flags, self.start.state.cast))
        self._level_starts = {self.start.trail: self.start.state.place.level}
        self._unsolved.append(self.start)

    @property
    def is_exhausted(self) -> bool:
        return self.expanded == len(self.nodes) and not self._queue

    @property
    def folded_flags(self) -> list[str]:
        """What the states that were folded together differed in."""
        names = {name for node in self.nodes for name, _ in node.state.flags ^ node.representative.state.flags}
        return sorted({_IN_WORDS.get(name.kind) or name.label for name in names - self.counters})

    @property
    def has_novel_states(self) -> bool:
        """Whether a state is waiting that is more than a new combination of flags."""
        return any(novelty < _NEW_COMBINATION and not node.expanded for novelty, _, _, node in self._queue)

    def explore(self, deadline: float) -> None:
        """Expand states until there are none left, or until `deadline`."""
        while (self._queue or self._unsolved) and (now := time.monotonic()) < deadline:
            if starts := self._unsolved:
                self._unsolved = []
                jobs = [self._first_solve(node) for node in starts]
                results = self.run(starts, jobs, now + 0.6 * (deadline - now))
                failed = (node for node, result in zip(starts, results, strict=True) if result.known_failed)
                self.failed_solutions += [node.state.place.level for node in failed]
                continue
            self._explore_batch(deadline)
            if not self._queue:
                for node in self._planner.reconsider(self.nodes):
                    self.expanded -= 1
                    heappush(self._queue, (_NEW_COMBINATION, node.trail.ticks, node.trail.number, node))

    def _explore_batch(self, deadline: float) -> None:
        queue, planner = self._queue, self._planner
        novelty, taken, plans = queue[0][0], list[_Entry](), dict[Hashable, Plan]()
        while queue and queue[0][0] == novelty and len(plans) < _BATCH_SIZE and len(taken) < 2 * _BATCH_SIZE:
            entry = heappop(queue)
            if (node := entry[-1]).expanded:
                continue
            if (subject := planner.subject_of(node)) not in plans:
                if not (plan := planner.plan(node)).job:
                    self._finish(plan, [])
                    continue
                plans[subject] = plan
            taken.append(entry)
        self._carry_out(list(plans.values()), deadline)
        for _, order, number, node in taken:
            if not node.expanded:  # what a probe has led to goes first, since that may show the way back
                heappush(queue, (novelty, max(order, _PUT_OFF) if node.probed else order, number, node))

    def revisit_healthier(self) -> None:
        """From now on, a state with more health or lives than any like it is a new one."""
        waiting, self.healthier, self._revisits_healthier = self.healthier, [], True
        self._planner.trials.minds_vitality = True
        for origin, outcome, trail in sorted(waiting, key=lambda row: row[1].state.vitality, reverse=True):
            self._link(origin, self._node_for(outcome.state, trail), outcome)

    def expand_thoroughly(self, nodes: Iterable[Node], deadline: float) -> bool:
        """Try all the maneuvers that are left from these nodes. Returns whether there was time."""
        return self._carry_out([self._planner.thorough(node) for node in nodes], deadline)

    def can_unfold(self, nodes: Iterable[Node]) -> bool:
        """Whether one of these nodes was folded, though it has a flag that is new at its place."""
        return any(self._planner.novel(nodes))

    def unfold(self, nodes: Iterable[Node], deadline: float) -> None:
        """Expand the first few such nodes after all."""
        chosen = islice(self._planner.novel(nodes), _UNFOLDED_AT_ONCE)
        self._carry_out([self._planner.full(node) for node in chosen], deadline)

    def _carry_out(self, plans: Sequence[Plan], deadline: float) -> bool:
        results = self.run([plan.node for plan in plans], [plan.job for plan in plans if plan.job], deadline)
        for plan, result in zip(plans, results, strict=True):
            if not result.cut_short:
                self._finish(plan, [chain[0] for chain in result.chains])
        return not any(result.cut_short for result in results)

    def _finish(self, plan: Plan, outcomes: list[Outcome]) -> None:
        was_expanded = plan.node.expanded
        self._planner.note_done(plan, outcomes)
        self.expanded += plan.node.expanded and not was_expanded

    def run(self, origins: Sequence[Node | None], jobs: Sequence[Job], deadline: float) -> list[Result]:
        """Run jobs, and add what each one found to the graph, as leading from its origin."""
        results = []
        for origin, job, result in zip(origins, jobs, self._workers.run(jobs, deadline), strict=True):
            self.ticks += result.sightings.ticks
            self.touched |= result.sightings.touched
            for level, seen in result.sightings.coverage.items():
                self.coverage[level].visited |= seen.visited
                self.coverage[level].deaths |= seen.deaths
            for chain in result.chains if origin else ():
                assert origin
                self._add_chain(origin, chain, is_probe=isinstance(job, Expand) and bool(job.to_undo))
            results.append(result)
            self._on_progress()
        return results

    def _first_solve(self, node: Node) -> Solve:
        known = self._known.get(node.state.place.level, ())
        return Solve(node.trail.path(), node.state.flags, _FIRST_SOLVE_TICKS, follow_route=True, known=known)

    def _add_chain(self, node: Node, chain: list[Outcome], *, is_probe: bool) -> None:
        trail = node.trail
        for outcome in chain:
            trail = Trail(next(self._numbers), trail, outcome.steps, trail.ticks + len(outcome.steps))
            there = outcome.state.place
            self.goal_reached = self.goal_reached or outcome.ending == "won"
            if outcome.ending == "won" or outcome.exit_to is not None:
                self._note_solution(trail)
            if outcome.died and not outcome.interrupts:
                self.died_weakened |= not all(map(node.state.vitality.covers, self._vitalities))
            if outcome.ending:
                self._link(node, None, outcome)
                if outcome.ending not in ("won", "game over"):
                    self.endings.append((trail, outcome))
                return
            outcome.state = self._rejoined(self._counted(outcome.state), node, outcome.interrupts)
            change = outcome.state.flags ^ self._without_counters(node.state.flags)
            kind = outcome.maneuver.kind if outcome.maneuver else ""
            self._planner.note_run(node.state, outcome)
            is_new_level = there.level not in self.entrances
            reached = self._node_for(outcome.state, trail, change, "probe" if is_probe and kind == "act" else kind)
            if outcome.exit_to is not None:
                self._level_starts[trail] = there.level
                self._unsolved += [reached] * is_new_level
            if not (self._revisits_healthier or reached.state.vitality.covers(outcome.state.vitality)):
                self.healthier.append((node, outcome, trail))
            self._link(node, reached, outcome)
            node = reached

    def _link(self, origin: Node, reached: Node | None, outcome: Outcome) -> None:
        edge = Edge(reached, outcome.ending, outcome.died, outcome.exit_to, outcome.maneuver)
        if outcome.interrupts:
            origin.interruptions.append(edge)
            if outcome.maneuver and outcome.maneuver.kind != "menu":  # it may lead into a trap, but is no way out
                return
        origin.edges.append(edge)
        if reached:
            reached.sources.append(origin)

    def _rejoined(self, state: State, origin: Node, interrupts: bool) -> State:
        """The state without the flag INTERRUPTED, if the interruption has left nothing that ordinary play doesn't."""
        plain = state._replace(flags=state.flags - {INTERRUPTED})
        if not (interrupts or INTERRUPTED in origin.state.flags):
            self._ordinary.add((plain.flags, plain.cast))
        return plain if (plain.flags, plain.cast) in self._ordinary else state

    def _note_solution(self, end: Trail) -> None:
        start = end
        while start.parent is not None and start not in self._level_starts:
            start = start.parent
        self.solutions.setdefault(self._level_starts[start], (start, end))

    def _counted(self, state: State) -> State:
        """The state without its counters, after noting its flags' values."""
        for name, value in state.flags:
            if name.kind in _COUNTABLE and name not in self.counters:
                self._values[name].add(value)
                if len(self._values[name]) > MAX_DISTINCT_VALUES:
                    self.counters.add(name)
        return state._replace(flags=self._without_counters(state.flags))

    def _node_for(self, state: State, trail: Trail, change: Flags = frozenset(), came_by: str = "") -> Node:
        self._vitalities.add(state.vitality)
        alike = self._alike[state.place, state.flags]
        for node in alike:
            if node.state.vitality.covers(state.vitality):
                return node
        if alike and not (self._revisits_healthier and len(alike) < MAX_DISTINCT_VALUES):
            return alike[-1]
        node, seen = Node(state, trail, change, came_by), self._flags_at.get(state.place)
        self.nodes.append(node)
        self._planner.sizes[state.place.level] += 1
        self.entrances.setdefault(state.place.level, node)
        is_combination = not alike and seen is not None and seen >= state.flags and state.flags
        novelty = _NEW_PLACE if seen is None else _NEW_COMBINATION if is_combination else _NEW_FLAG
        self._flags_at.setdefault(state.place, set()).update(state.flags)
        order = -state.vitality.health if alike else trail.ticks  # the healthiest makes the others needless
        heappush(self._queue, (novelty, order, trail.number, node))
        alike.append(node)
        return node

    def _without_counters(self, flags: Flags) -> Flags:
        return frozenset(flag for flag in flags if flag[0] not in self.counters) if self.counters else flags
