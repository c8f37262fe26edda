"""Gravity."""

from stepladder.components.motion import Gravity, Velocity
from stepladder.core.columns import component_lists
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick


@only_with(Gravity)
class GravitySystem(System):
    """Speeds each fall up to its terminal velocity. Something thrown down faster than that keeps its speed."""

    phase = "gravity"

    def process(self, tick: Tick) -> None:
        if tick.is_instant:
            return
        dt = tick.dt
        velocities, gravities = component_lists(tick.world, Velocity, Gravity)
        for velocity, gravity in zip(velocities, gravities):
            fastest_fall = -gravity.terminal
            if velocity.y > fastest_fall and gravity.enabled:
                new_y = velocity.y - gravity.acceleration * dt
                if new_y < fastest_fall:
                    new_y = fastest_fall
                velocity.gained_y = new_y - velocity.y
                velocity.y = new_y
