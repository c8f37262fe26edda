"""Following a path."""

from math import sqrt

from stepladder.components.motion import Position, Velocity
from stepladder.components.waypoints import Waypoints
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick


@only_with(Waypoints)
class WaypointSystem(System):
    """Sets the Velocity that takes each entity along its Waypoints. It keeps its speed round corners."""

    phase = "control"

    def process(self, tick: Tick) -> None:
        for entity, (path, position, velocity) in tick.world.query(Waypoints, Position, Velocity):
            if not (path.speed >= 0 and path.mode in ("pingpong", "loop", "once")):
                validate(entity, path)
            if path.steering != bool(path.points):
                path.steering = not path.steering
                if not path.steering:  # its points were taken away
                    velocity.x = velocity.y = 0.0
            if path.points:
                x, y = _follow_path(path, position.x, position.y, tick.dt) if path.moving else (position.x, position.y)
                velocity.x, velocity.y = float(x - position.x) / tick.dt, float(y - position.y) / tick.dt


def _follow_path(path: Waypoints, x: float, y: float, time: float) -> tuple[float, float]:
    for _ in range(2 * len(path.points)):
        rest = min(path.wait_left, time)
        path.wait_left -= rest
        time -= rest
        path.target = max(0, min(path.target, len(path.points) - 1))
        to_x, to_y = path.points[path.target]
        distance = sqrt((to_x - x) * (to_x - x) + (to_y - y) * (to_y - y))
        reach = path.speed * time
        if time <= 0 or path.speed <= 0:
            break
        if distance > reach:
            return x + (to_x - x) * reach / distance, y + (to_y - y) * reach / distance
        x, y, time = to_x, to_y, time - distance / path.speed
        if not _select_next_point(path):
            break
        path.wait_left = path.wait
    return x, y


def _select_next_point(path: Waypoints) -> bool:
    last = len(path.points) - 1
    if last == 0 or (path.mode == "once" and path.target == last):
        return False
    if path.mode != "loop" and path.target in (0, last):
        path.backward = path.target == last
    path.target = (path.target + (-1 if path.backward else 1)) % len(path.points)
    return True
