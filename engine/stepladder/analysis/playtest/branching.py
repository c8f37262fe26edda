"""Plays several attempts from one moment as a prefix tree: ticks that they begin with in common are played once."""

from collections.abc import Generator, Mapping
from typing import TypeVar

from stepladder.analysis.playtest.states import Outcome
from stepladder.analysis.playtest.watched_run import Moment, Step, WatchedRun

Attempt = Generator[Step, None, Outcome]
"""Yields each step, and looks at the run once that has been played."""

Key = TypeVar("Key")


def play_out(run: WatchedRun, attempt: Attempt) -> Outcome:
    """Play one attempt from the run's present state."""
    try:
        while True:
            run.play(next(attempt))
    except StopIteration as end:
        outcome: Outcome = end.value
        return outcome


def play_together(run: WatchedRun, attempts: Mapping[Key, Attempt]) -> dict[Key, Outcome]:
    """Play attempts that all begin at the run's present state. Each ends as it would have alone."""
    outcomes: dict[Key, Outcome] = {}
    branches: list[tuple[Moment, Step, list[Key]]] = []
    group = list(attempts)
    while True:
        by_step: dict[Step, list[Key]] = {}
        for key in group:
            try:
                by_step.setdefault(next(attempts[key]), []).append(key)
            except StopIteration as end:
                outcomes[key] = end.value
        if by_step:
            step, group = by_step.popitem()
            if by_step:
                moment = run.moment()
                branches += [(moment, *branch) for branch in by_step.items()]
        elif branches:
            moment, step, group = branches.pop()
            run.go_back_to(moment)
        else:
            return {key: outcomes[key] for key in attempts}
        run.play(step)
