"""Finds soft locks and death loops: the parts of the graph from which no way leads to the goal."""

from collections.abc import Hashable
from dataclasses import dataclass

from stepladder.analysis.facts import FactName
from stepladder.analysis.playtest.explorer import Explorer
from stepladder.analysis.playtest.graph import Edge, Node, leading_to, reachable_from
from stepladder.analysis.playtest.jobs import Solve
from stepladder.analysis.playtest.maneuvers import INTERRUPTIONS
from stepladder.analysis.playtest.report import Kind
from stepladder.analysis.playtest.states import Place

SOLVER_TICKS = 8000
_MAX_THOROUGH_NODES = 60
_ESCAPES = ("crashed", "in a wall", "outside")
_CHANGE_NAMES = {"crate": "a crate is moved", "solid": "a door or block changes", "terrain": "the terrain changes"}


@dataclass(slots=True)
class Trap:
    """One cause. `entry` is the first state past the point of no return, and `inside` is all that follows it."""

    kind: Kind
    entry: Node
    inside: dict[Node, None]
    message: str
    causes: set[Hashable]  # places or flags; traps that share one are the same trap


class Traps:
    """Lists the suspected traps in the explorer's graph, and looks harder for a way out of each."""

    def __init__(self, explorer: Explorer, *, has_goal: bool, has_undo: bool) -> None:
        self._explorer, self._has_goal, self._has_undo = explorer, has_goal, has_undo
        self._searched: set[Node] = set()
        self._safe: dict[Node, None] = {}

    def is_confirmed(self, trap: Trap) -> bool:
        return trap.entry in self._searched and not self._explorer.can_unfold(trap.inside)

    def suspects(self) -> list[Trap]:
        """The traps in the graph as it stands, one for each cause."""
        nodes = self._explorer.nodes
        self._safe = leading_to(node for node in nodes if any(map(self._leads_on, node.edges)))
        if self._has_undo:
            return []
        has_end = bool(self._safe) and (self._explorer.goal_reached or self._has_goal)
        if not self._has_goal and not self._explorer.goal_reached:
            start = self._explorer.start
            landed = (edge.to for edge in start.edges if edge.to and edge.maneuver and edge.maneuver.kind == "wait")
            home = {_cell_of(node) for node in (start, *landed)}
            self._safe |= leading_to(node for node in nodes if _cell_of(node) in home)
        hopeful = leading_to([*self._safe, *(node for node in nodes if not node.expanded)])
        hopeful_places = {_cell_of(node) for node in hopeful}
        entries = [
            (edge.to, node)
            for node in hopeful
            for edge in (*node.edges, *node.interruptions)
            if edge.to and edge.to not in hopeful and not self._leads_on(edge)
        ]
        traps: list[Trap] = []
        covered: set[Node] = set()
        for entry, before in sorted(entries, key=lambda pair: (pair[0].trail.ticks, pair[0].trail.number)):
            if entry in covered:
                continue
            inside = reachable_from(entry)
            covered.update(inside)
            trap = _describe(before, entry, inside, hopeful_places)
            # With no way to the goal to compare it with, only a small closed place is surely a trap.
            places = {_cell_of(node) for node in inside}
            if trap and (has_end or (places.isdisjoint(hopeful_places) and len(places) < len(hopeful_places))):
                same = [other for other in traps if other.causes & trap.causes]
                for other in (trap, *same[1:]) if same else ():
                    same[0].causes |= other.causes
                traps = [other for other in traps if all(other is not each for each in same[1:])] + [trap] * (not same)
        return traps

    def check(self, traps: list[Trap], deadline: float) -> None:
        """Take a step towards confirming each trap: every maneuver in it, then the solver, then what was folded."""
        explorer = self._explorer
        explorer.unfold((node for trap in traps if trap.entry in self._searched for node in trap.inside), deadline)
        traps = [trap for trap in traps if trap.entry not in self._searched]
        untried = {trap.entry: [node for node in _samples(trap) if not node.thorough] for trap in traps}
        explorer.expand_thoroughly({node: None for nodes in untried.values() for node in nodes}, deadline)
        ready = [trap for trap in traps if not untried[trap.entry]]
        origins = [(trap, node) for trap in ready for node in _solver_starts(trap)]
        results = explorer.run([node for _, node in origins], [self._escape(node) for _, node in origins], deadline)
        late = {trap.entry for (trap, _), result in zip(origins, results, strict=True) if result.cut_short}
        self._searched.update(trap.entry for trap in ready if trap.entry not in late)

    def _leads_on(self, edge: Edge) -> bool:
        """Until the whole game has been won, finishing one of its levels has to do."""
        return edge.ending in ("won", "game over") or (edge.exit_to == "" and not self._explorer.goal_reached)

    def _escape(self, node: Node) -> Solve:
        place, flags = node.state.place, node.state.flags
        safe = [other.state for other in self._safe if other.state.place.level == place.level]
        targets = tuple((each.x, each.y, each.x, each.y) for each in safe if each.flags == flags)
        keys = frozenset((each.place, each.flags) for each in safe)
        ignored = frozenset(self._explorer.counters)
        return Solve(node.trail.path(), flags, SOLVER_TICKS, targets, safe=keys, ignored=ignored)


def _cell_of(node: Node) -> Place:
    return node.state.place._replace(stance="")


def _samples(trap: Trap) -> list[Node]:
    """One state for each place in a trap, the nearest to its entry first."""
    by_place: dict[Place, Node] = {}
    for node in trap.inside:
        by_place.setdefault(node.state.place, node)
    return list(by_place.values())[:_MAX_THOROUGH_NODES]


def _solver_starts(trap: Trap) -> list[Node]:
    """The solver never dies or takes an exit, so it also starts from the first state after each of those."""
    edges = [edge for node in trap.inside for edge in node.edges if edge.to]
    after_death = next((edge.to for edge in edges if edge.died), None)
    after_exit = next((edge.to for edge in edges if edge.exit_to is not None), None)
    return list(dict.fromkeys(node for node in (trap.entry, after_death, after_exit) if node))


def _describe(before: Node, entry: Node, inside: dict[Node, None], hopeful_places: set[Place]) -> Trap | None:
    """Work out what makes a trap. None if a crash, an escape or a game over is the way out of it."""
    edges = [edge for node in inside for edge in node.edges]
    places = {_cell_of(node) for node in inside}
    for node in inside:
        if node.state.place.stance == "respawned" and _dies_again(node):
            message = "the hero comes back here after a death, and dies again whatever the player does"
            return Trap("death_loop", node, inside, message, {_cell_of(node)})
    can_die = any(edge.died for edge in edges)
    if can_die and entry.state.has_lives:
        return None
    dying = "dying doesn't help" if can_die else "it can't die"
    if cut := next((edge.maneuver for edge in before.interruptions if edge.to is entry), None):
        when = f"after {INTERRUPTIONS[cut.kind]} in the middle of a conversation or a minigame here"
        message = f"{when}, the hero can't reach the goal, and {dying}"
        return Trap("soft_lock", entry, inside, message, {("interrupted", _cell_of(before))})
    if places.isdisjoint(hopeful_places):
        if any(edge.ending in _ESCAPES for edge in edges):
            return None
        return Trap("soft_lock", entry, inside, f"the hero can get in here but not out, and {dying}", set(places))
    changed = {name for name, _ in before.state.flags ^ entry.state.flags}
    for kind in ("crate", "solid", "terrain", "guided", "count", "field", "stated", "pickup", "checkpoint"):
        if names := {name for name in changed if name.kind == kind}:
            message = f"once {_in_words(names)} here, the hero can't reach the goal, and {dying}"
            return Trap("soft_lock", entry, inside, message, set(names))
    message = f"the hero can come here too soon, and then can neither go back nor reach the goal, and {dying}"
    return Trap("soft_lock", entry, inside, message, {("too soon", place) for place in places & hopeful_places})


def _dies_again(respawned: Node) -> bool:
    """Whether standing still is fatal in every state that follows a respawn."""
    return all(
        any(edge.died and edge.maneuver and edge.maneuver.kind == "wait" for edge in node.edges)
        or all(edge.died for edge in node.edges)
        or (node.state.place.stance != "respawned" and sum(edge.died for edge in node.edges) * 2 > len(node.edges))
        for node in reachable_from(respawned)
        if not node.folded_into
    )


def _in_words(names: set[FactName]) -> str:
    first = min(names, key=str)
    if first.kind in ("pickup", "checkpoint"):
        return f"a {first.kind} is touched"
    return _CHANGE_NAMES.get(first.kind) or f"{first.label} changes"
