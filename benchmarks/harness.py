"""Times rivals fairly on a machine whose speed drifts: they take turns, and each ratio is taken within a turn."""

import gc
import statistics
import time
from collections.abc import Callable, Mapping


def take_turns(rivals: Mapping[str, Callable[[], object]], rounds: int = 15) -> dict[str, list[float]]:
    """Call each rival once a round, after one round to warm up. Returns the CPU seconds of every call."""
    times: dict[str, list[float]] = {name: [] for name in rivals}
    gc.collect()
    for _ in range(rounds + 1):
        for name, work in rivals.items():
            start = time.thread_time()
            work()
            times[name].append(time.thread_time() - start)
    return {name: seconds[1:] for name, seconds in times.items()}


def median(seconds: list[float]) -> float:
    return statistics.median(seconds)


def ratio(numerators: list[float], denominators: list[float]) -> float:
    """The median of the rounds' own ratios."""
    return statistics.median(a / b for a, b in zip(numerators, denominators, strict=True))


def report(work: str, measured: str, target: str = "") -> None:
    """Print one row of the table."""
    print(f"| {work} | {measured} | {target} |", flush=True)
