"""Timers."""

from stepladder.components.timing import Timer, TimerFired
from stepladder.core.schedule import System
from stepladder.core.tick import Tick


class TimerSystem(System):
    """Runs each Timer, and sends TimerFired as often as it runs out."""

    def process(self, tick: Tick) -> None:
        for entity, (timer,) in tick.world.query(Timer):
            timer.elapsed += tick.dt
            while timer.elapsed >= timer.seconds - 1e-9:
                tick.emit(TimerFired(entity, timer.name))
                if not timer.repeat or timer.seconds <= 0:
                    tick.world.remove(entity, Timer)
                    break
                timer.elapsed -= timer.seconds
