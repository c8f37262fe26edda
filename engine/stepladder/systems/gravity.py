"""Gravity."""

from stepladder.components.motion import Gravity, Velocity
from stepladder.core.columns import sparse_columns
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick


@only_with(Gravity)
class GravitySystem(System):
    """Speeds each fall up to its terminal velocity. Something thrown down faster than that keeps its speed."""

    phase = "gravity"

    def process(self, tick: Tick) -> None:
        dt: float = tick.dt
        _, velocities, gravities = sparse_columns(tick.world, Velocity, Gravity)
        for velocity, gravity in zip(velocities, gravities):
            if velocity is None:
                continue
            before = velocity._y
            limit = -gravity.terminal
            if before > limit and gravity.enabled:
                after = before - gravity.acceleration * dt
                if after < limit:
                    after = limit
                velocity._y = after
                velocity._gained_y = after - before
