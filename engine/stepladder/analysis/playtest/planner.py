"""Decides what to play from each state.

A level is searched state by state until it has `LARGE` of them. From then on, a state that differs from an expanded one
only in reversible flags is folded into that one, its representative. It plays just the maneuvers that would meet other
blocks there than any state of that representative's has.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Literal, NamedTuple

from stepladder.analysis.playtest.graph import Node
from stepladder.analysis.playtest.lasting_state import Flag, Flags
from stepladder.analysis.playtest.maneuvers import Maneuver
from stepladder.analysis.playtest.platforms import Platforms
from stepladder.analysis.playtest.reversible import ReversibleFlags
from stepladder.analysis.playtest.simulator import Expand
from stepladder.analysis.playtest.states import Outcome, Place, State
from stepladder.analysis.playtest.trials import Trials

LARGE = 1000  # states in one level

# How long to wait, in seconds.
_WAIT_AT_START = 10.0
_WAIT_UNSETTLED = 4.0
_WAIT_AFTER_CHANGE = 1.0
_WAIT_AT_NEW_PLACE = 0.2


class Plan(NamedTuple):
    """There is no `job` if nothing is left to play. `asked` are those of its maneuvers that are known at the place."""

    node: Node
    kind: Literal["probe", "folded", "full", "thorough"]
    job: Expand | None
    asked: Iterable[Maneuver] = ()


class Planner:
    """`without_counters` drops the flags that are no longer told apart."""

    def __init__(self, without_counters: Callable[[Flags], Flags]) -> None:
        self._without_counters = without_counters
        self._platforms = Platforms()
        self._reversible = ReversibleFlags(self._platforms)
        self.trials = Trials(self._platforms, self._lasting)
        self.sizes: Counter[str] = Counter()
        """The number of states in each level."""
        self.labels: set[str] = set()
        """For a report: the flags in which folded states differed."""
        self._representatives: defaultdict[Hashable, list[Node]] = defaultdict(list)
        self._flags_tried: defaultdict[Place, set[Flag]] = defaultdict(set)

    def note_run(self, before: State, outcome: Outcome) -> None:
        """Learn from a run that led on from a state."""
        here, there = before.place, outcome.state.place
        walked = outcome.maneuver and outcome.maneuver.kind == "walk" and abs(there.column - here.column) == 1
        is_level = walked and there._replace(column=here.column) == here
        if not outcome.interrupts:
            self._reversible.note(before, outcome.state)
        if is_level and not self._lasting(before.flags ^ outcome.state.flags, here.level):
            self._platforms.join(here, there)

    def note_done(self, plan: Plan, outcomes: list[Outcome]) -> None:
        node, state = plan.node, plan.node.state
        node.played |= bool(outcomes)
        if plan.kind == "probe":
            node.probed = True
            return
        self.trials.record(node, plan.asked, outcomes)
        if plan.kind != "folded" and not node.in_full:
            node.in_full = True
            self._flags_tried[state.place].update(state.flags)
            if not node.folded_into:
                self._representatives[state.place, state.surroundings].append(node)
        node.expanded, node.thorough = True, plan.kind == "thorough"

    def subject_of(self, node: Node) -> Hashable:
        """What a node's plan would find out. Of nodes with the same, the later ones should wait for the answer."""
        state = node.state
        if not self._is_large(state.place.level):
            return node
        if not node.probed and (core := self._reversible.core(state)) != self._reversible.core(state, hopefully=True):
            return self._platforms.of(state.place), core
        return state.place, state.surroundings

    def plan(self, node: Node) -> Plan:
        """The cheapest plan that will do for a node. It may fold the node."""
        if not self._is_large(node.state.place.level):
            return self.full(node)
        if not node.folded_into and (other := self._representative_for(node.state)):
            node.folded_into = other
            other.folded.append(node)
            differences = self._without_counters(node.state.flags ^ other.state.flags)
            self.labels.update("which blocks are solid" if n.kind == "solid" else n.label for n, _ in differences)
        if node.folded_into:
            skip, asked = self.trials.sort(node)
            wait = _WAIT_AFTER_CHANGE * (self._is_settling(node) and not node.probed)
            job = Expand(node.trail.path(), node.state.flags, skip, wait, acts=False) if asked or wait else None
            return Plan(node, "folded", job, asked)
        if not node.probed and self._representative_for(node.state, hopefully=True):
            wait = _WAIT_AFTER_CHANGE * bool(self._lasting(node.change, node.state.place.level))
            return Plan(node, "probe", Expand(node.trail.path(), node.state.flags, frozenset(), wait, moves=False))
        return self.full(node)

    def full(self, node: Node) -> Plan:
        """A plan to play all that may lead somewhere."""
        skip, asked = self.trials.sort(node, alone=True)
        wait = self._wait(node, is_new=not self.trials.knows(node.state))
        return Plan(node, "full", Expand(node.trail.path(), node.state.flags, skip, wait), asked)

    def thorough(self, node: Node) -> Plan:
        """A plan to play all that has not been, and the menu's events too."""
        skip = frozenset(edge.maneuver for edge in (*node.edges, *node.interruptions) if edge.maneuver)
        job = Expand(node.trail.path(), node.state.flags, skip, self._wait(node, is_new=True), use_menu=True)
        return Plan(node, "thorough", job)

    def novel(self, nodes: Iterable[Node]) -> Iterator[Node]:
        """Yield the folded nodes that each have a flag that no other at their place has been expanded with in full."""
        promised: defaultdict[Place, set[Flag]] = defaultdict(set)
        for node in nodes:
            place, flags = node.state.place, node.state.flags
            if node.folded_into and not node.in_full and flags - self._flags_tried[place] - promised[place]:
                promised[place].update(flags)
                yield node

    def _is_large(self, level: str) -> bool:
        return self.sizes[level] > LARGE

    def _lasting(self, flags: Flags, level: str) -> Flags:
        return self._without_counters(self._reversible.without_blocks(flags) if self._is_large(level) else flags)

    def _representative_for(self, state: State, *, hopefully: bool = False) -> Node | None:
        core = self._reversible.core(state, hopefully=hopefully)
        for node in self._representatives[state.place, state.surroundings]:
            is_as_strong = not self.trials.minds_vitality or node.state.vitality.covers(state.vitality)
            if is_as_strong and self._reversible.core(node.state, hopefully=hopefully) == core:
                return node
        return None

    def _is_settling(self, node: Node) -> bool:
        """Whether something that the hero has set going, such as a thrown lantern, may not have come to rest."""
        return node.is_settling and any(self._reversible.is_one_of_many(name) for name, _ in node.state.flags)

    def _wait(self, node: Node, *, is_new: bool) -> float:
        if node.trail.parent is None:
            return _WAIT_AT_START
        if node.state.place.stance:
            return _WAIT_UNSETTLED
        if self._lasting(node.change, node.state.place.level) or self._is_settling(node):
            return _WAIT_AFTER_CHANGE
        return _WAIT_AT_NEW_PLACE * is_new
