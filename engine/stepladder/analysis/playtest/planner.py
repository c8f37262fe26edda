"""Decides what to play from each state.

A state that differs from an expanded one only in reversible flags is folded into that one, its representative. It
plays just the maneuvers that would meet other blocks there than any state of that representative's has.

The checkpoint matters only to a hero who dies. So it too may differ, once a run has died with it and the same lasting
flags, unless the representative turns out to have no way on but through a death.

If a level turns out to be small, its states are unfolded again, and each is expanded in its own right.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from stepladder.analysis.playtest.graph import Node, leaving_alive
from stepladder.analysis.playtest.jobs import Expand
from stepladder.analysis.playtest.lasting_state import Flag, Flags
from stepladder.analysis.playtest.maneuvers import Maneuver
from stepladder.analysis.playtest.platforms import Platforms
from stepladder.analysis.playtest.reversible import ReversibleFlags
from stepladder.analysis.playtest.states import Outcome, Place, State
from stepladder.analysis.playtest.trials import Trials

LARGE = 1000  # states in one level
_MAX_PROBES = 8  # of the same flags, from one platform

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
        self._small: set[str] = set()
        self._probes: Counter[tuple[Place, Flags]] = Counter()
        self._representatives: defaultdict[Hashable, list[Node]] = defaultdict(list)
        self._died_with: set[Hashable] = set()  # cores
        self._needs_death: set[Node] = set()  # representatives
        self._at_rest: set[Flag] = set()  # those that have lasted through a wait
        self._flags_tried: defaultdict[Place, set[Flag]] = defaultdict(set)

    def note_run(self, before: State, outcome: Outcome) -> None:
        """Learn from a run that led on from a state."""
        kind = outcome.maneuver.kind if outcome.maneuver else ""
        if not outcome.interrupts:
            self._reversible.note(before, outcome.state)
        if outcome.died and not outcome.interrupts:
            self._died_with.add(self._lasting_core(before))
        if kind == "wait" and before.flags == outcome.state.flags:
            self._at_rest |= before.flags
        if kind in ("walk", "step") and not self._lasting(before.flags ^ outcome.state.flags, before.place.level):
            self._platforms.note_walk(before.place, outcome.state.place)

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
        if not self._folds(state.place.level):
            return node
        if doubtful := self._to_probe(node):
            return self._platforms.of(state.place), doubtful
        return state.place, state.surroundings

    def plan(self, node: Node) -> Plan:
        """The cheapest plan that will do for a node. It may fold the node."""
        if not self._folds(node.state.place.level):
            return self.full(node)
        if not node.folded_into and (other := self._representative_for(node.state)):
            node.folded_into = other
            other.folded.append(node)
        if node.folded_into:
            skip, asked = self.trials.sort(node)
            wait = _WAIT_AFTER_CHANGE * (self._is_settling(node) and not node.probed)
            job = Expand(node.trail.path(), node.state.flags, skip, wait, acts=False) if asked or wait else None
            return Plan(node, "folded", job, asked)
        if doubtful := self._to_probe(node):
            self._probes[self._platforms.of(node.state.place), doubtful] += 1
            wait = _WAIT_AFTER_CHANGE * bool(self._lasting(node.change, node.state.place.level))
            return Plan(node, "probe", Expand(node.trail.path(), node.state.flags, frozenset(), wait, to_undo=doubtful))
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

    def reconsider(self, nodes: Sequence[Node]) -> list[Node]:
        """Once all are expanded, unfold and return those of small levels, and those whose checkpoint matters."""
        self._small = {level for level, size in self.sizes.items() if size <= LARGE}
        folded = [node for node in nodes if node.folded_into]
        mixed = {node for node in folded if _checkpoint(node.state) != _checkpoint(node.representative.state)}
        self._needs_death = set(nodes).difference(leaving_alive(nodes)) if mixed else set()
        unfolded = [
            node
            for node in folded
            if not self._folds(node.state.place.level) or (node in mixed and node.representative in self._needs_death)
        ]
        for node in unfolded:
            node.representative.folded.remove(node)
            node.folded_into, node.expanded, node.in_full = None, False, False
        return unfolded

    def _folds(self, level: str) -> bool:
        return level not in self._small or self.sizes[level] > LARGE

    def _lasting(self, flags: Flags, level: str) -> Flags:
        return self._without_counters(self._reversible.without_blocks(flags) if self._folds(level) else flags)

    def _to_probe(self, node: Node) -> Flags:
        """The flags that keep a node from being folded, if it is worth asking whether an action undoes them."""
        doubtful = frozenset() if node.probed else self._reversible.doubtful(node.state)
        is_open = doubtful and self._probes[self._platforms.of(node.state.place), doubtful] < _MAX_PROBES
        return doubtful if is_open and self._representative_for(node.state, hopefully=True) else frozenset()

    def _representative_for(self, state: State, *, hopefully: bool = False) -> Node | None:
        core = self._reversible.core(state, hopefully=hopefully)
        second_best = None
        for node in self._representatives[state.place, state.surroundings]:
            if not self.trials.minds_vitality or node.state.vitality.covers(state.vitality):
                difference = self._reversible.core(node.state, hopefully=hopefully) ^ core
                if not difference:
                    return node
                if not (second_best or node in self._needs_death) and all(map(_is_checkpoint, difference)):
                    second_best = node
        if not second_best or state.place.stance == "respawned":
            return None
        return second_best if self._lasting_core(state, hopefully=hopefully) in self._died_with else None

    def _lasting_core(self, state: State, *, hopefully: bool = False) -> Hashable:
        core = self._reversible.core(state, hopefully=hopefully)
        return state.place.level, frozenset(flag for flag in core if not isinstance(flag, str))

    def _is_settling(self, node: Node) -> bool:
        """Whether something that the hero has set going, such as a thrown lantern, may not have come to rest."""
        going = {flag for flag in node.state.flags if self._reversible.is_one_of_many(flag[0])}
        has_landed = node.came_by == "wait" and not going.isdisjoint(node.change) and going <= self._at_rest
        return bool(node.came_by in ("act", "wait") and node.change and going) and not has_landed

    def _wait(self, node: Node, *, is_new: bool) -> float:
        if node.trail.parent is None:
            return _WAIT_AT_START
        if node.state.place.stance:
            return _WAIT_UNSETTLED
        if self._lasting(node.change, node.state.place.level) or self._is_settling(node):
            return _WAIT_AFTER_CHANGE
        return _WAIT_AT_NEW_PLACE * is_new


def _checkpoint(state: State) -> list[Flag]:
    return list(filter(_is_checkpoint, state.flags))


def _is_checkpoint(flag: Flag | str) -> bool:
    return not isinstance(flag, str) and flag[0].kind == "checkpoint"
