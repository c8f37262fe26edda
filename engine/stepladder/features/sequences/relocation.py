"""Finds a sequence's place again when its steps have been edited, as by a patch since the game was saved.

A step is known by what it is, as a line is in a diff: by all of it, by its kind and subject, or by its kind.
"""

from collections.abc import Callable, Hashable, Sequence
from difflib import SequenceMatcher
from itertools import product

from stepladder.features.sequences.components import Playhead, Series, Step, walk

Key = Callable[[Step], Hashable]

_STEP_KEYS: tuple[Key, ...] = (
    Step.state_digest,
    lambda step: (step.kind, tuple(step.subject) if isinstance(step.subject, dict) else repr(step.subject)),
    lambda step: step.kind,
)


def relocate(playhead: Playhead, steps: Series) -> None:
    """An edited step goes on from where it was. If the step is gone, whatever stands in its place begins."""
    old, playhead.steps = playhead.steps, steps
    if playhead.index >= len(old):
        playhead.index = len(steps)
        return
    before = old[playhead.index]
    index, found = _counterpart(old, steps, playhead.index, _STEP_KEYS) if playhead.begun else (0, False)
    if not found or (before.kind == "on" and before.subject != steps[index].subject):
        playhead.go_to(index)
        return
    playhead.index, after = index, steps[index]
    if before.state_digest() == after.state_digest():
        return
    if not before.branches:
        playhead.begun = before.kind == "wait"
    elif before.kind != "one_of":
        branches = [Playhead(each) for each in after.branches]
        for number, number_now in _pair_branches(before.branches, after.branches).items():
            branches[number_now] = playhead.branches[number]
            relocate(branches[number_now], after.branches[number_now])
        playhead.branches = tuple(branches)
    elif playhead.number in (pairs := _pair_branches(before.branches, after.branches)):
        playhead.number = pairs[playhead.number]
        relocate(playhead.branches[0], after.branches[playhead.number])
    else:
        playhead.go_to(index)


def _pair_branches(old: Sequence[Series], new: Sequence[Series]) -> dict[int, int]:
    """Each old branch's number in `new`. Those that are most alike are paired first."""

    def unlikeness(pair: tuple[int, int]) -> list[float]:
        ours, theirs = list(walk(old[pair[0]])), list(walk(new[pair[1]]))
        return [*(-_matcher(ours, theirs, key).ratio() for key in _STEP_KEYS), abs(pair[0] - pair[1])]

    pairs: dict[int, int] = {}
    for number, number_now in sorted(product(range(len(old)), range(len(new))), key=unlikeness):
        if number not in pairs and number_now not in pairs.values():
            pairs[number] = number_now
    return pairs


def _matcher(old: Sequence[Step], new: Sequence[Step], key: Key) -> SequenceMatcher[Hashable]:
    return SequenceMatcher(None, [*map(key, old)], [*map(key, new)], autojunk=False)


def _counterpart(old: Series, new: Series, index: int, keys: tuple[Key, ...]) -> tuple[int, bool]:
    """Where `old[index]` is in `new`, and whether it is there at all. Each key is tried where the last one failed."""
    if not keys:
        return 0, False
    matcher = _matcher(old, new, keys[0])
    tag, start, end, new_start, new_end = next(each for each in matcher.get_opcodes() if each[1] <= index < each[2])
    if tag == "equal":
        return new_start + index - start, True
    inner, found = _counterpart(old[start:end], new[new_start:new_end], index - start, keys[1:])
    return new_start + inner, found
