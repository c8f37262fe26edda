"""Puts a game's systems in order: a topological sort of their phases and of what each runs before and after."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

import esper

from stepladder.core.errors import StepladderError
from stepladder.core.schedule import System, phase_number


@dataclass(eq=False, slots=True)
class Slot:
    """A place in the schedule, made for `added`. It outlives its system, so that others stay where they were put."""

    added: esper.Processor
    system: esper.Processor | None
    before: tuple[type, ...] = ()
    after: tuple[type, ...] = ()

    @property
    def name(self) -> str:
        return type(self.system or self.added).__name__


def in_order(slots: Sequence[Slot]) -> list[esper.Processor]:
    """Systems with no `before` or `after` go by phase, priority and order of adding. The others go next to theirs.

    Each of those takes its neighbour's phase and priority, which is how a World keeps it there.
    """
    after = {slot: _named_by(slot, slot.after, slots) for slot in slots}
    before = {slot: _named_by(slot, slot.before, slots) for slot in slots}
    fixed = [slot for slot in slots if not (slot.before or slot.after)]
    for slot in slots:
        if slot not in fixed and not any(each in fixed for each in _reachable(slot, after, before)):
            fixed.append(slot)  # it is ordered only against systems that are ordered against it
    fixed.sort(key=lambda slot: (phase_number(slot.added), -slot.added.priority))

    earlier = {slot: [*after[slot], *(other for other in slots if slot in before[other])] for slot in slots}
    for first, second in pairwise(fixed):
        earlier[second].insert(0, first)
    _refuse_cycle(earlier, fixed)

    followers = [slot for slot in slots if slot.after and slot not in fixed]
    placed: dict[Slot, Slot] = {}  # each with the fixed slot that it is next to

    def place(slot: Slot, neighbour: Slot) -> None:
        for each in earlier[slot]:
            if each not in placed:
                place(each, neighbour)
        placed.setdefault(slot, neighbour)
        for follower in followers:
            is_due = follower not in placed and all(each in placed for each in after[follower])
            if is_due and all(each in placed or each not in fixed for each in _reachable(follower, earlier)):
                place(follower, neighbour)

    for slot in fixed:
        place(slot, slot)
    for slot in slots:  # any that is left has nothing before it, and nothing of a fixed place after it
        if slot not in placed:
            place(slot, fixed[-1])
    return [_beside(slot.system, neighbour.added) for slot, neighbour in placed.items() if slot.system is not None]


def _named_by(slot: Slot, kinds: tuple[type, ...], slots: Sequence[Slot]) -> list[Slot]:
    """The slots with systems of these classes. Those that were added earlier come first, so a later copy moves none."""
    named = []
    for kind in kinds:
        found = [
            other
            for other in slots
            if other is not slot and (isinstance(other.added, kind) or isinstance(other.system, kind))
        ]
        if not found:
            side = "after" if kind in slot.after else "before"
            cause = f"the game has no other {kind.__name__}; add one, or leave out {side}={kind.__name__}"
            raise StepladderError(f"{slot.name} can't run {side} {kind.__name__}: {cause}")
        named += [other for other in found if slots.index(other) < slots.index(slot)] or found
    return named


def _reachable(start: Slot, *graphs: dict[Slot, list[Slot]]) -> Iterator[Slot]:
    found = [start]
    for slot in found:
        for each in (each for graph in graphs for each in graph[slot] if each not in found):
            found.append(each)
            yield each


def _refuse_cycle(earlier: dict[Slot, list[Slot]], fixed: Sequence[Slot]) -> None:
    try:
        TopologicalSorter(earlier).prepare()
    except CycleError as error:
        cycle: list[Slot] = error.args[1][:-1]
        start = next((index for index, slot in enumerate(cycle) if slot not in fixed), 0)
        cycle = [*cycle[start:], *cycle[: start + 1]]
        between = {slot for a, slot, b in zip(cycle, cycle[1:], cycle[2:], strict=False) if {a, slot, b} <= {*fixed}}
        first, *others = (slot.name for slot in cycle if slot not in between)
        chain = ", which runs before ".join(others)
        fix = "change a before= or an after="
        raise StepladderError(f"the systems can't be put in order: {first} runs before {chain}; {fix}") from None


def _beside(system: esper.Processor, neighbour: esper.Processor) -> esper.Processor:
    if system is not neighbour:
        vars(system).update(phase=getattr(neighbour, "phase", System.phase), priority=neighbour.priority)
    return system
