"""Timers."""

from math import isnan
from typing import Final

from stepladder.components.timing import Timer, TimerFired
from stepladder.core.columns import sparse_columns
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.systems.concurrent import end_one

_MAX_FIRINGS: Final = 1000  # of one timer on one tick


@only_with(Timer)
class TimerSystem(System):
    """Runs each Timer, and sends TimerFired as often as it runs out."""

    def process(self, tick: Tick) -> None:
        dt: float = tick.dt
        entities, timers = sparse_columns(tick.world, Timer)
        for entity, timer in zip(entities, timers):
            if timer is None:
                continue
            if timer.others:
                for other in timer.others:
                    _run(tick, entity, other, dt)
            if timer.elapsed + dt < timer.seconds - 1e-9:
                timer.elapsed += dt
            else:
                _run(tick, entity, timer, dt)


def _run(tick: Tick, entity: int, timer: Timer, dt: float) -> None:
    if not timer.elapsed <= timer.seconds:
        if isnan(timer.seconds - timer.elapsed):
            validate(entity, timer)
        timer.elapsed = timer.seconds  # it was shortened, and is due once, not once for each new period
    timer.elapsed += dt
    firings = 0
    while timer.elapsed >= timer.seconds - 1e-9:
        tick.emit(TimerFired(entity, timer.name))
        firings += 1
        if not timer.repeat:
            end_one(tick.world, entity, timer)
            break
        if timer.seconds <= 0 or firings == _MAX_FIRINGS:
            timer.elapsed = 0.0
            break
        timer.elapsed -= timer.seconds
