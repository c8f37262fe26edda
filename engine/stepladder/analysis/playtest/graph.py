"""The graph of the states found so far, and the tree of the real runs that led to them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from stepladder.analysis.playtest.lasting_state import Flags
from stepladder.analysis.playtest.maneuvers import Maneuver
from stepladder.analysis.playtest.states import Ending, Path, State
from stepladder.analysis.playtest.watched_run import Step


@dataclass(frozen=True, slots=True, eq=False)
class Trail:
    """A real run: `steps` after the run `parent`. `ticks` is its whole length."""

    number: int
    parent: "Trail | None"
    steps: tuple[Step, ...]
    ticks: int

    def path(self) -> Path:
        parts, trail = [], self
        while trail.parent is not None:
            parts.append((trail.number, trail.steps))
            trail = trail.parent
        return tuple(reversed(parts))

    def all_steps(self) -> list[Step]:
        return [step for _, steps in self.path() for step in steps]


class Edge(NamedTuple):
    """`to` is None if there is an `ending`. `exit_to` is the `to` of the exit that it takes, if it takes one."""

    to: "Node | None"
    ending: Ending
    died: bool
    exit_to: str | None
    maneuver: Maneuver | None


@dataclass(slots=True, eq=False)
class Node:
    """All the states with one place and set of flags. The first to be found, at the end of `trail`, stands for them."""

    state: State
    trail: Trail
    change: Flags  # the flags that changed on the way here; if any did, something may be about to move
    came_by: str = ""  # the kind of maneuver that led here
    edges: list[Edge] = field(default_factory=list)
    interruptions: list[Edge] = field(default_factory=list)  # a death or a restart among them is not in `edges`
    sources: list["Node"] = field(default_factory=list)
    folded_into: "Node | None" = None  # one that differs only in reversible flags, and was tried in its place
    folded: list["Node"] = field(default_factory=list)  # those that are folded into this one
    probed: bool = False  # whether the game's own actions alone have been tried, to see if they undo its flags
    played: bool = False  # whether any maneuver has been played from it
    expanded: bool = False  # whether nothing more is due
    in_full: bool = False  # whether it was expanded with no representative in mind
    thorough: bool = False  # whether no maneuver was skipped

    @property
    def representative(self) -> "Node":
        return self.folded_into or self

    @property
    def equivalents(self) -> list["Node"]:
        """The nodes that are taken to lead to this one and back."""
        return [self.folded_into] if self.folded_into else self.folded


def leading_to(nodes: Iterable[Node]) -> dict[Node, None]:
    """These nodes and all from which one of them can be reached, as an ordered set."""
    return _flood(nodes, lambda node: (*node.sources, *node.equivalents))


def reachable_from(node: Node) -> dict[Node, None]:
    """This node and all that can be reached from it, nearest first, as an ordered set."""
    return _flood([node], lambda node: (*(edge.to for edge in node.edges if edge.to), *node.equivalents))


def leaving_alive(nodes: Sequence[Node]) -> dict[Node, None]:
    """The nodes from which the hero can win, or get to another level, without dying."""
    sources, leaving = defaultdict[Node, list[Node]](list), []
    for node in nodes:
        for edge in (edge for edge in node.edges if not edge.died):
            if edge.ending == "won" or (edge.to and edge.to.state.place.level != node.state.place.level):
                leaving.append(node)
            elif edge.to:
                sources[edge.to].append(node)
    return _flood(leaving, lambda node: (*sources[node], *node.equivalents))


def _flood(starts: Iterable[Node], neighbours: Callable[[Node], Iterable[Node]]) -> dict[Node, None]:
    found = dict.fromkeys(starts)
    queue = list(found)
    for node in queue:
        for other in neighbours(node):
            if other not in found:
                found[other] = None
                queue.append(other)
    return found
