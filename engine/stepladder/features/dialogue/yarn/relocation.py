"""Finds a conversation's place in a patched script: one from which nothing is done twice, and nothing is skipped."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, product
from typing import NamedTuple

from stepladder.core.errors import StepladderError
from stepladder.features.dialogue.components import Cursor, Frame
from stepladder.features.dialogue.yarn.flow import destination, past_branches, reachable
from stepladder.features.dialogue.yarn.matching import Matching, effect_of, without_amounts
from stepladder.features.dialogue.yarn.program import Assign, Instruction, Node, Program, RunCommand, Say

_MAX_TRIES = 500


class _Place(NamedTuple):
    """`at` is the next instruction. If `exact`, the one before it is the line, options or command that were last."""

    node: Node
    at: int
    exact: bool
    choosing: bool = False


def relocate(cursor: Cursor, matching: Matching, within: str = "") -> bool:
    """Move a cursor to the new script, or empty it. Returns whether it is at the same step, though it may be reworded.

    It is a StepladderError if the conversation has done something, has more to do, and has no right place to go on at.
    A bookmark's cursor matters only `within` its block.
    """
    nodes = matching.old.nodes
    old = [_Place(nodes[frame.node], frame.index, exact=True) for frame in cursor.stack]
    old[-1] = old[-1]._replace(choosing=cursor.choosing)
    ledger = _Ledger(old, cursor.open_once, matching, within)
    found: list[_Place] = []
    for places in islice(product(*(_candidates(each, matching) for each in old)), _MAX_TRIES):
        if ledger.is_kept_from(stack := [each for each in places if each]):
            found = stack
            break
    else:
        if ledger.is_half_done:
            cause = f'it was saved in the middle of the conversation "{old[0].node.title}"'
            raise StepladderError(f"{cause}, which has changed so much that going on would repeat or skip a part of it")
    cursor.stack = [Frame(each.node.name, each.node.shape, each.at) for each in found]
    cursor.choosing = bool(found) and found[-1].choosing
    return len(found) == len(old) and found[-1].exact


def _candidates(place: _Place, matching: Matching) -> list[_Place | None]:
    """The places that may stand for an old one, the likeliest first. None is for a node that is gone."""
    name, last = place.node.name, place.at - 1
    if name in matching.unchanged:
        return [place._replace(node=matching.new.nodes[name])]
    code, matched = place.node.instructions, matching.instructions(name)
    others = matching.elsewhere(place.node, last) if last >= 0 else []
    moved = [_Place(node, index + 1, True, place.choosing) for node, index in others]
    if name not in matching.nodes:
        return [*moved, None]
    node = matching.new.nodes[matching.nodes[name]]
    same = [_Place(node, matched[last] + 1, True, place.choosing)] if last in matched else []
    run = _straight_run(place.node, last + (not place.choosing))
    near = [
        matched[index] + 1 for index in reversed(range(run.start, run.stop - 1)) if index <= last and index in matched
    ]
    following = past_branches(place.node, getattr(code[last], "end", 0) if place.choosing else run.stop - 1)
    near += [matched[index] for index in (*range(last + 1, run.stop), following) if index in matched]
    near += [0] * (run.start == 0) + [len(node.instructions)] * (following >= len(code))
    near = [each.at for each in same if not place.choosing] + near
    around = (sorted(_straight_run(node, index), key=lambda other: abs(other - index)) for index in near)
    nearby = [_Place(node, index, exact=False) for index in dict.fromkeys(chain(near, *around))]
    return _by_once_blocks(place, [*same, *moved, *nearby], matching)


def _by_once_blocks(place: _Place, places: list[_Place], matching: Matching) -> list[_Place | None]:
    """The places, with those first that are in just the blocks that the old place was in."""
    was_in = _once_blocks(matching.old, place.node, place.at - 1)
    wanted, known = {matching.views[key] for key in was_in if key in matching.views}, set(matching.views.values())
    for key in sorted(wanted):
        name, span = next(iter(matching.new.once_spans.get(key, {"": range(0)}).items()))
        places += [_Place(matching.new.nodes[name], index, exact=False) for index in span]
    blocks = [(each, _once_blocks(matching.new, each.node, each.at - each.exact)) for each in places]
    return [each for each, keys in sorted(blocks, key=lambda it: (it[1] & known != wanted, bool(it[1] - known)))]


def _once_blocks(program: Program, node: Node, index: int) -> set[str]:
    return {key for key, spans in program.once_spans.items() if index in spans.get(node.name, ())}


def _straight_run(node: Node, index: int) -> range:
    """The places that have only lines, commands and `set` between them and this one: its basic block."""
    code, start, stop = node.instructions, index, index
    while start > 0 and isinstance(code[start - 1], Say | RunCommand | Assign):
        start -= 1
    while stop < len(code) and isinstance(code[stop], Say | RunCommand | Assign):
        stop += 1
    return range(start, stop + 1)


class _Ledger:
    """The effects that a conversation had ahead of it, and those behind it, which it has had or has turned down.

    Those in other `once` blocks are left out, since such a block runs once wherever it is moved to.
    """

    def __init__(self, places: list[_Place], open_once: list[str], matching: Matching, within: str) -> None:
        old, new, first = matching.old, matching.new, places[0].node
        closed = {key: to for key, to in matching.views.items() if key not in open_once}
        before = _Scope(old, closed.keys(), within)
        self._after = _Scope(new, closed.values(), matching.views.get(within, ""))
        self._ahead, whole = before.ahead_of(places), before.ahead_of([_Place(first, 0, exact=False)])
        earlier = (node for node in old.nodes.values() if first.title in map(destination, node.instructions))
        self._behind = (whole | _effects(_code_of(earlier))) - self._ahead
        had, has = (_effects(_code_of(each.nodes.values())) for each in (old, new))
        self._added = has - had
        today = new.nodes.get(matching.nodes.get(first.name, ""))
        left = self._after.ahead_of([_Place(today, 0, exact=False)]) if today else has
        self._owed = self._ahead - ((whole - left) | (had - has))

    def is_kept_from(self, places: list[_Place]) -> bool:
        """Whether these places in the new script repeat no effect, and skip none that it still has."""
        ahead = self._after.ahead_of(places)
        repeated = (ahead - self._ahead - self._added).keys() & self._behind.keys()
        return not repeated and ahead >= self._owed

    @property
    def is_half_done(self) -> bool:
        return bool(self._behind and self._owed)


class _Scope:
    """A program without its `closed` once blocks, and without what surrounds the block `within`, if one is named."""

    def __init__(self, program: Program, closed: Iterable[str], within: str) -> None:
        self._program, self._within = program, program.once_spans.get(within, {})
        spans = (each for key in closed for each in program.once_spans.get(key, {}).items())
        self._closed = {(name, index) for name, span in spans for index in span}

    def ahead_of(self, places: Iterable[_Place]) -> Counter[str]:
        found = (each for place in places for each in reachable(self._program, place.node, place.at - place.choosing))
        return _effects(
            node.instructions[index]
            for node, index in found
            if (node.name, index) not in self._closed and index in self._within.get(node.name, (index,))
        )


def _effects(instructions: Iterable[Instruction]) -> Counter[str]:
    effects = [effect for each in instructions if (effect := effect_of(each))]
    return Counter([*effects, *map(without_amounts, effects)])


def _code_of(nodes: Iterable[Node]) -> Iterator[Instruction]:
    return (each for node in nodes for each in node.instructions)
