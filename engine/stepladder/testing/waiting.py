"""Runs a test's ticks: a number of them, or `until` an event is sent or a function of the world is true."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from stepladder.core.errors import StepladderError
from stepladder.core.world import World

__tracebackhide__ = True  # pytest then points at the line of the test

Until: TypeAlias = type | tuple[type, ...] | Callable[[World], object]
EventLog: TypeAlias = list[tuple[int, object]]  # each with its tick

DEFAULT_LIMIT = 600  # ticks


def most_ticks(ticks: int, until: Until | None, limit: int | None) -> int:
    """How many ticks a call may run. Arguments that don't go together are an error."""
    if until is None:
        if limit is not None:
            raise StepladderError(f"limit goes with until=; to run that many ticks, write ticks={limit!r}")
        if callable(ticks):
            raise StepladderError(f"to wait for it, write until={_name_of(ticks)}")
        name, count = "ticks", ticks
    elif ticks != 1:
        raise StepladderError(f"give ticks or until, not both; to wait that long at most, write limit={ticks!r}")
    elif not (callable(until) or (isinstance(until, tuple) and until and all(isinstance(k, type) for k in until))):
        example = "lambda world: ..." if isinstance(until, bool | list | None) else type(until).__name__
        raise StepladderError(f"until takes an event's class or a function, not {until!r:.60}; write until={example}")
    else:
        name, count = "limit", DEFAULT_LIMIT if limit is None else limit
    if not isinstance(count, int) or count < 0:
        raise StepladderError(f"{name} is {count!r}; it must be a count of ticks: a whole number, 0 or more")
    return count


def wait(until: Until, limit: int, run_tick: Callable[[], World | None], log: Sequence[tuple[int, object]]) -> Any:
    """Run ticks until one meets `until`, and return the event or the function's value.

    `run_tick` adds to `log` and returns the world, or None if the game is over and no tick can run.
    """
    for ran in range(limit):
        heard = len(log)
        if (world := run_tick()) is None:
            raise AssertionError(f"waited for {_name_of(until)}, but the game was finished after {ran} ticks")
        if isinstance(until, type | tuple):
            for _, event in log[heard:]:
                if isinstance(event, until):
                    return event
        elif value := until(world):
            return value
    raise AssertionError(f"waited {limit} ticks for {_name_of(until)}, in vain")


def _name_of(until: object) -> str:
    if isinstance(until, tuple):
        return " or ".join(map(_name_of, until))
    name: str = getattr(until, "__name__", "<lambda>")
    return "the condition" if name == "<lambda>" else name
