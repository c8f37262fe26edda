"""Keeps the lifts of joined rooms in step, as they are in one large level.

Nothing is simulated in a distant room, so when one of its lifts is next needed, it makes up the time that it missed.

That goes for each Solid, Ladder or Hazard with Waypoints, a Tween or a Sequencer that could be borrowed, with whatever
stands on it. A sequence emits and spawns nothing meanwhile, and stops at a step that needs the room, such as
`wait_for`. A game's own component joins in with the methods `__reach__(self, x, y)`, which lists points round its path
from there, and `__catch_up__(self, world, entity, seconds)`, where the entity is alone in the world.
"""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

from stepladder.components.collision import Body, Collider, Solid
from stepladder.components.motion import Gravity, Position
from stepladder.components.rooms import RoomTime
from stepladder.components.timing import Tween
from stepladder.components.waypoints import Waypoints
from stepladder.core.world import World
from stepladder.math import length
from stepladder.systems.integration import IntegrationSystem
from stepladder.systems.tweens import TweenSystem
from stepladder.systems.waypoints import WaypointSystem

Components = Mapping[type, Any]

_RESTING = 0.01  # pixels between a rider and what it stands on


def time_in(world: World) -> float:
    """For how many seconds this room, and those that are joined to it, have been played."""
    return world.tick.elapsed + (world.find_resource(RoomTime) or RoomTime()).ahead


def drivers_among(components: Iterable[Any]) -> list[Any]:
    """The components that move their entity along a path of their own: see `__reach__` in the manual."""
    return [each for each in components if hasattr(each, "__reach__") and each.__reach__(0.0, 0.0)]


def stated_path(components: Iterable[Any], at: Position) -> list[tuple[float, float]]:
    """The points to which an entity's Waypoints, Tweens and drivers take it from `at`."""
    points: list[tuple[float, float]] = []
    for each in components:
        if type(each) is Waypoints:
            points += each.points
        elif type(each) is Tween:
            ends: list[Any] = [values for tween in (*each.others, each) for values in (tween.start or {}, tween.to)]
            moves = [values for values in ends if "Position.x" in values or "Position.y" in values]
            points += [(values.get("Position.x", at.x), values.get("Position.y", at.y)) for values in moves]
        elif hasattr(each, "__reach__"):
            points += each.__reach__(at.x, at.y)
    return points


def catch_up(lifts: Iterable[tuple[Components, float]], bodies: Iterable[Components]) -> None:
    """Move each of `lifts` on by its seconds, in place, with those of `bodies` that stand on it."""
    bodies = [each for each in bodies if Body in each and Gravity in each]
    moves = []
    for lift, seconds in lifts:
        path, tween = lift.get(Waypoints), lift.get(Tween)
        drivers = [each for each in drivers_among(lift.values()) if hasattr(each, "__catch_up__")]
        if seconds > 1e-9 and Body not in lift and ((path and path.points) or (tween and not tween.target) or drivers):
            at, riders = lift[Position], _riders(lift, bodies)
            x, y = at.x, at.y
            with World(WaypointSystem(), IntegrationSystem(), TweenSystem()) as world:
                entity = world.spawn(*(each for each in lift.values() if each is not tween or not tween.target))
                for dt in _strides(path, at, seconds) if path and path.points and path.speed else [seconds]:
                    world.step(dt=dt)
                for driver in drivers:
                    driver.__catch_up__(world, entity, seconds)
            at.teleport(at.x, at.y)
            moves += [(rider[Position], at.x - x, at.y - y) for rider in riders]
    for at, x, y in {id(move[0]): move for move in moves}.values():
        at.teleport(at.x + x, at.y + y)


def _strides(path: Waypoints, at: Position, seconds: float) -> list[float]:
    """A few long ticks that leave a path where `seconds` would. Whole laps are left out."""
    points = list(path.points)
    lap = [*points, *points[:1]] if path.mode == "loop" else [*points, *points[-2::-1]]
    period = sum(length(b[0] - a[0], b[1] - a[1]) / path.speed + path.wait for a, b in pairwise(lap))
    if period <= 0:
        return [seconds]
    settled = path.wait_left + max(length(x - at.x, y - at.y) for x, y in points) / path.speed + path.wait + period
    if seconds > settled:
        seconds = settled + (seconds - settled) % period
    count = int(seconds / period * 2) + 1
    return [seconds / count] * count


def _riders(lift: Components, bodies: list[Components]) -> list[Components]:
    """What stands on a lift, and on that, and so on."""
    stack = [lift]
    for under in stack:  # it grows as it is read
        if Solid in under:
            stack += [each for each in bodies if _stands_on(each, under) and all(each is not s for s in stack)]
    return stack[1:]


def _stands_on(rider: Components, floor: Components) -> bool:
    above, below, size, other = rider[Position], floor[Position], rider[Collider], floor[Collider]
    gap = above.y - below.y - (size.height + other.height) / 2
    return bool(abs(gap) < _RESTING and abs(above.x - below.x) < (size.width + other.width) / 2)
