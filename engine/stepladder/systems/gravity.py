"""Gravity."""

from stepladder.components.motion import Gravity, Velocity
from stepladder.core.columns import columns
from stepladder.core.schedule import System
from stepladder.core.tick import Tick


class GravitySystem(System):
    """Speeds each fall up to its terminal velocity. Something thrown down faster than that keeps its speed."""

    phase = "gravity"

    def process(self, tick: Tick) -> None:
        dt: float = tick.dt
        _, velocities, gravities = columns(tick.world, Velocity, Gravity)
        for velocity, gravity in zip(velocities, gravities):
            before = velocity.y
            if gravity.enabled and before > -gravity.terminal:
                after = before - gravity.acceleration * dt
                if after < -gravity.terminal:
                    after = -gravity.terminal
                velocity.y = after
                velocity.gained_y = after - before
