"""How long each system takes."""

from time import perf_counter

import esper

_SMOOTHING = 0.05  # the share of the average that the latest tick has


class SystemTimes:
    """A World's `watcher`. It keeps a running average of each system's time, in milliseconds a tick."""

    def __init__(self) -> None:
        self.milliseconds: dict[str, float] = {}
        self._since = 0.0

    def __call__(self, system: esper.Processor | None) -> None:
        if system is not None:
            took, name = (perf_counter() - self._since) * 1000, type(system).__name__
            average = self.milliseconds.get(name, 0.0)
            self.milliseconds[name] = average + (took - average) * _SMOOTHING
        self._since = perf_counter()

    def slowest(self, count: int) -> list[tuple[str, float]]:
        """The slowest few, in their running order, so that the list keeps still."""
        chosen = sorted(self.milliseconds, key=self.milliseconds.__getitem__)[-count:]
        return [row for row in self.milliseconds.items() if row[0] in chosen]
