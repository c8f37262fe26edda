"""Following a path."""

from math import sqrt
from typing import Any, Final

from stepladder.components.motion import Position, Velocity
from stepladder.components.path_events import WaypointsFinished
from stepladder.components.waypoints import Waypoints
from stepladder.core.columns import sparse_columns
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick

_AT_THE_END: Final = 1e-6  # pixels, for the rounding in a position that a velocity has led to


@only_with(Waypoints)
class WaypointSystem(System):
    """Sets the Velocity that takes each entity along its Waypoints. It keeps its speed round corners."""

    phase = "control"

    def process(self, tick: Tick) -> None:
        if tick.is_instant:
            return
        dt: float = tick.dt
        entities, paths, positions, velocities = sparse_columns(tick.world, Waypoints, Position, Velocity)
        for entity, path, position, velocity in zip(entities, paths, positions, velocities):
            if path is None:
                continue
            if not (path.speed >= 0 and path.mode in ("pingpong", "loop", "once")):
                validate(entity, path)
            if path.steering != bool(path.points):
                path.steering = not path.steering
                if not path.steering:  # its points were taken away
                    velocity.x = velocity.y = 0.0
                    path.finished = False
            if path.points:
                x, y = _follow_path(path, position.x, position.y, dt) if path.moving else (position.x, position.y)
                velocity.x, velocity.y = (x - position.x) / dt, (y - position.y) / dt
                finished = path.mode == "once" and _is_at_the_end(path, x, y)
                if finished and not path.finished:
                    tick.world.emit(WaypointsFinished(entity))
                path.finished = finished


def _is_at_the_end(path: Waypoints, x: float, y: float) -> bool:
    points: Any = path.points
    if path.target < len(points) - 1:
        return False
    end_x, end_y = points[-1]
    return abs(float(end_x) - x) + abs(float(end_y) - y) < _AT_THE_END


def _follow_path(path: Waypoints, x: float, y: float, time: float) -> tuple[float, float]:
    points: Any = path.points
    count = len(points)
    if not 0 <= path.target < count:
        path.target = max(0, min(path.target, count - 1))
    for _ in range(2 * count):
        if path.wait_left != 0.0:
            rest = min(path.wait_left, time)
            path.wait_left -= rest
            time -= rest
        point_x, point_y = points[path.target]
        to_x, to_y = float(point_x), float(point_y)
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
        path.backward = bool(path.target == last)
    path.target = (path.target + (-1 if path.backward else 1)) % len(path.points)
    return True
