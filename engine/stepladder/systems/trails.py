"""Records the path behind each Trail."""

from math import inf

from stepladder.components.lines import Trail
from stepladder.components.motion import Position
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick

_JUMP = 1e-3  # pixels between where a tick ended and where the next began, that mean a teleport


@only_with(Trail)
class TrailSystem(System):
    """Adds each entity's Position to its Trail, after all that moves it."""

    phase = "cleanup"
    priority = -1001

    def process(self, tick: Tick) -> None:
        if tick.is_instant:
            return
        for entity, (position, trail) in tick.world.query(Position, Trail):
            if not 0.0 <= trail.seconds < inf:
                validate(entity, trail)
            path, from_x, from_y = trail.path, float(position.previous_x), float(position.previous_y)
            if not path or abs(path[-2] - from_x) + abs(path[-1] - from_y) > _JUMP:
                path = (from_x, from_y)
            kept = 2 * ticks_in(trail, tick.dt) + 2
            trail.path = (*path[-kept:], float(position.x), float(position.y))


def ticks_in(trail: Trail, dt: float) -> int:
    """How many ticks long a trail is."""
    return round(float(trail.seconds) / dt)
