"""The fixed-timestep accumulator: turns the real time between frames into ticks."""

from collections.abc import Iterator
from math import inf

from stepladder.core.errors import StepladderError

_MAX_FRAME = 0.1
"""Seconds. Time beyond this in one frame is dropped, so a stall or a slow machine never starts a spiral of death."""

_MAX_VARIABLE_TICK = 0.05
_EPSILON = 1e-9


class Clock:
    """Decides when ticks run. It is not part of a world's state: pausing or slowing it changes no tick's result.

    `rate` is in ticks a second. With `variable`, each frame runs one tick as long as the frame, up to 50 ms.
    Set `paused` to stop time, and `scale` for slow motion (0.5 is half speed).
    """

    def __init__(self, rate: float = 60, *, variable: bool = False) -> None:
        if not 0 < rate < inf:
            raise StepladderError(f"the tick rate is {rate}; it must be above 0, as in rate=60")
        self.rate = rate
        self.variable = variable
        self.paused = False
        self.scale = 1.0
        self._accumulator = 0.0
        self.hit_stop = 0.0
        """The real seconds left of `pause_for`. :meta private:"""
        self._started = False

    @property
    def alpha(self) -> float:
        """How far the present lies between the last two ticks, from 0 to 1, for drawing."""
        return 1.0 if self.variable else min(max(self._accumulator * self.rate, 0.0), 1.0)

    @property
    def stopped(self) -> bool:
        """Whether time stands still, by `paused` or by `pause_for`."""
        return self.paused or self.hit_stop > 0.0

    def pause_for(self, seconds: float) -> None:
        """Hit-stop: run no ticks for this many real seconds, while frames go on."""
        if not 0 <= seconds < inf:
            raise StepladderError(f"pause_for was given {seconds}; it takes a finite number of seconds")
        self.hit_stop = max(self.hit_stop, seconds)

    def show_latest_tick(self) -> None:
        """Set `alpha` to 1, so that drawing shows the latest tick with no interpolation. :meta private:"""
        self._accumulator = 1 / self.rate

    def advance(self, seconds: float) -> Iterator[float]:
        """Let real seconds pass, and yield the length of each tick that is now due.

        A frame counts for at most 0.1 s, so after a long stall the game doesn't fall further behind by trying to catch
        up.
        """
        if not 0 <= self.scale < inf:
            raise StepladderError(f"the clock's scale is {self.scale}; it must be 0 or more, where 1 is normal")
        step = 1 / self.rate
        if not self._started and seconds > _MAX_FRAME:
            seconds = step  # the first frame's time is mostly loading
        self._started = True
        if self.paused or not seconds > 0:
            return
        paused_time = min(self.hit_stop, seconds)
        self.hit_stop = self.hit_stop - paused_time if self.hit_stop - paused_time > _EPSILON else 0.0
        seconds = min(seconds - paused_time, _MAX_FRAME) * self.scale
        if self.variable:
            if seconds > _EPSILON:
                yield min(seconds, _MAX_VARIABLE_TICK)
            return
        self._accumulator += seconds
        while self._accumulator >= step - _EPSILON and not self.stopped:
            self._accumulator -= step
            yield step
