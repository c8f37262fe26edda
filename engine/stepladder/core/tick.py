"""Tick: the time, input and events that a system is given."""

from math import floor, inf
from random import Random
from sys import getrefcount
from typing import TYPE_CHECKING, Any, TypeVar

import esper

from stepladder.core.clock import Clock
from stepladder.core.errors import StepladderError
from stepladder.core.input import Actions

if TYPE_CHECKING:
    from stepladder.core.world import World

_Event = TypeVar("_Event")
INSTANT = 1e-6
"""Seconds in an instant tick: too short for anything to be seen to move, and yet a system may divide by it."""

_EPSILON = 1e-9
TimeState = tuple[int, float, float, float, float]  # number, dt, elapsed, start and drift


class Tick:
    """The tick that is running or, between ticks, the last one that ran.

    `dt` is its length and `elapsed` the game time at its end, in seconds. `number` counts from 1.
    `system` is the system that is running.

    `world` is the World, and `actions` is the players' input.
    """

    __slots__ = (
        "_drift",
        "_last_random_state",
        "_random",
        "_random_lent",
        "_start",
        "_unshared",
        "actions",
        "dt",
        "elapsed",
        "number",
        "system",
        "world",
    )

    def __init__(self, world: "World", seed: int, dt: float) -> None:
        self.world = world
        self._random = Random(seed)
        self._random_lent = True  # whether anyone may have used it since `_last_random_state` was read
        self.actions = Actions()
        self.system: esper.Processor | None = None
        self.number = 0
        self.dt = dt
        self.elapsed = 0.0
        self._start = 0.0
        self._drift = 0.0
        self._last_random_state: tuple[Any, ...] = ()
        self._unshared = object()  # referenced only from here, to compare the generator's reference count with

    @property
    def random(self) -> Random:
        """The world's seeded `random.Random`."""
        self._random_lent = True
        return self._random

    @random.setter
    def random(self, random: Random) -> None:
        self._random, self._random_lent = random, True

    @property
    def clock(self) -> Clock:
        """The clock that paces this world, for hit-stop and slow motion."""
        return self.world.clock

    @property
    def is_instant(self) -> bool:
        """Whether this tick only lets a menu's event take effect, while the game stands still."""
        return self.dt <= INSTANT

    def emit(self, event: object) -> None:
        """Send an event, an instance of any dataclass, to the systems and to the world's subscribers."""
        self.world.emit(event)

    def events(self, kind: type[_Event]) -> list[_Event]:
        """The events of one class that this system hasn't seen yet, oldest first."""
        return self.world.events(kind)

    def on_timestamp(self, seconds: float, offset: float = 0.0) -> bool:
        """True on the one tick in which game time reaches `seconds + offset`."""
        moment = seconds + offset - _EPSILON
        return (self._start < moment or self.number == 1) and moment <= self.elapsed

    def on_interval(self, seconds: float, offset: float = 0.0) -> bool:
        """True on one tick every `seconds`, counted from game time `offset`."""
        now = _periods(self.elapsed - offset, seconds)
        return now >= 0 and now > _periods(self._start - offset, seconds)

    def between_interval(self, seconds: float, offset: float = 0.0) -> bool:
        """True for `seconds`, then false for as long, and so on, counted from game time `offset`."""
        return _periods(self._start - offset, seconds) % 2 == 0

    def random_state(self) -> tuple[Any, ...]:
        """The generator's state. It is 25 kB and slow to read, so snapshots share it until it changes.

        :meta private:
        """
        if self._random_lent:
            if (state := self._random.getstate()) != self._last_random_state:
                self._last_random_state = state
            # Whoever still holds the generator, or a method of it, can draw from it without asking again.
            self._random_lent = getrefcount(self._random) > getrefcount(self._unshared)
        return self._last_random_state

    def set_random_state(self, state: tuple[Any, ...]) -> None:
        """Put back what `random_state` returned. :meta private:"""
        if self._random_lent or state is not self._last_random_state:
            self._random.setstate(state)
            self._last_random_state = state

    def time_state(self) -> TimeState:
        """All that says what time it is. :meta private:"""
        return self.number, self.dt, self.elapsed, self._start, self._drift

    def set_time_state(self, state: TimeState) -> None:
        """Put back what `time_state` returned. :meta private:"""
        self.number, self.dt, self.elapsed, self._start, self._drift = state

    def advance(self, rate: float, dt: float | None) -> None:
        """Become the next tick, which lasts `dt` or else 1/rate. :meta private:"""
        # Elapsed time is a quotient and not a running sum, so that it gathers no rounding error.
        step = 1 / rate
        self.dt = step if dt is None else dt
        self._drift += self.dt - step
        self._start = self.elapsed
        self.number += 1
        self.elapsed = self.number / rate + self._drift


def _periods(time: float, period: float) -> int:
    if not 0 < period < inf:
        raise StepladderError(f"the interval is {period}; it must be a number of seconds above 0")
    return floor((time + _EPSILON) / period)
