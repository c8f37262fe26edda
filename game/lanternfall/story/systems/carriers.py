"""Cable hooks, hoists, shutters and ferries, which the hero hauls along their paths by the lantern's light."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from lanternfall.features.machines.circuits import Powered
from lanternfall.story.components import Bearer, Carrier, Lantern
from lanternfall.story.events import CarrierSent, CarrierStopped
from stepladder import (
    Body,
    Burst,
    Line,
    Platformer,
    PlaySound,
    Position,
    Respawned,
    System,
    Tick,
    Velocity,
    Waypoints,
    World,
    spawn_prefab,
)
from stepladder.math import clamp, distance, lerp, move_point_toward

Points = Sequence[tuple[float, float]]

_CREEP = 10.0  # pixels a second, so that easing in comes to an end
_LEAST_THROW = 100.0  # pixels a second sideways; a toss has less
_NOTCH = 20.0  # pixels of travel between clicks
_SPARKS_FROM = 0.35  # of its top speed


class CarrierSystem(System):
    """Moves each Carrier along its Waypoints: with the hero, to where a throw sent it, or home."""

    phase = "control"

    def process(self, tick: Tick) -> None:
        world = tick.world
        for entity, (carrier, path, at, velocity, line) in world.query(Carrier, Waypoints, Position, Velocity, Line):
            ((_, (_, hero, run, moves, body)),) = world.query(Bearer, Position, Velocity, Platformer, Body)
            points, powered = path.points or ((at.x, at.y),), world.find(entity, Powered)
            loaded = powered.on if powered else any(each.hook == entity for _, (each,) in world.query(Lantern))
            if moves.air_time == 0 or hero.y < carrier.footing:
                carrier.footing = hero.y
            if not loaded or (carrier.sent and distance(hero.x, hero.y, *carrier.sent) < carrier.reach):
                carrier.sent = None
            ahead = hero.x + moves.facing * carrier.lead[0] + run.x * carrier.look_ahead * loaded
            x = lerp((points[0][0] + points[-1][0]) / 2, ahead, carrier.gearing)
            aim = carrier.sent or (x, carrier.footing + carrier.lead[1] + carrier.rise * (body.floor_entity == entity))
            goal = _nearest(points, *aim) if loaded or carrier.cable else 0.0
            if carrier.along is None or tick.events(Respawned):
                if carrier.along is None and carrier.cable:
                    _string_cable(world, [(x, y + carrier.wheel) for x, y in points])
                carrier.along, carrier.pace = goal, 0.0
                at.teleport(*_point_at(points, goal))
            x, y = _point_at(points, _drive(tick, carrier, carrier.along, goal, at))
            velocity.x, velocity.y = (x - at.x) / tick.dt, (y - at.y) / tick.dt
            line.points = ((0.0, 0.0), (hero.x - x, hero.y - y)) if loaded and not carrier.sent else ()


def send_on(world: World, entity: int, speed: float) -> None:
    """Send a cable hook to its next pulley, if the lantern struck it with enough `speed` sideways."""
    carrier = world.find(entity, Carrier)
    if carrier and carrier.cable and abs(speed) > _LEAST_THROW:
        points, at = world.get(entity, Waypoints).points, world.get(entity, Position)
        for (start, end), span in zip(pairwise(points), pairwise(_marks(points)), strict=True):
            pulley = end if (end[0] - start[0]) * speed > 0 else start
            if span[0] <= (carrier.along or 0.0) <= span[1] and (pulley[0] - at.x) * speed > abs(speed):
                carrier.sent, carrier.pace = pulley, carrier.speed if pulley is end else -carrier.speed
                world.emit(CarrierSent(at.x, at.y))


def _drive(tick: Tick, carrier: Carrier, along: float, goal: float, at: Position) -> float:
    """Gather speed towards the goal, and ease into it unless it was thrown there. Return how far along that is."""
    gap, gain = abs(goal - along), carrier.acceleration * tick.dt
    speed = min(carrier.speed if carrier.sent else carrier.easing * gap + _CREEP, carrier.speed, gap / tick.dt)
    before = carrier.pace
    carrier.pace = clamp(speed if goal > along else -speed, min(before, 0.0) - gain, max(before, 0.0) + gain)
    carrier.along = along + carrier.pace * tick.dt
    if carrier.sent and abs(before) == carrier.speed > speed:
        tick.emit(CarrierStopped(*carrier.sent))
    if carrier.wheel and carrier.along // _NOTCH != along // _NOTCH and speed > 2 * _CREEP:
        effort = abs(carrier.pace) / carrier.speed
        tick.emit(PlaySound("ratchet", volume=0.4 + 0.6 * effort, pitch=0.8 + 0.8 * effort, x=at.x, y=at.y))
        if effort > _SPARKS_FROM:
            tick.emit(Burst("sparks", at.x, at.y + carrier.wheel))
    return carrier.along


def _string_cable(world: World, points: Points) -> None:
    world.get(spawn_prefab(world, "Cable", 0, 0), Line).points = tuple(points)
    for x, y in points:
        spawn_prefab(world, "Pulley", x, y)


def _marks(points: Points) -> Iterator[float]:
    """How far along the path each of its points is."""
    return accumulate((distance(*start, *end) for start, end in pairwise(points)), initial=0.0)


def _point_at(points: Points, along: float) -> tuple[float, float]:
    for (start, end), (first, last) in zip(pairwise(points), pairwise(_marks(points)), strict=True):
        if along < last:
            return move_point_toward(*start, *end, along - first)
    return points[-1]


def _nearest(points: Points, x: float, y: float) -> float:
    """How far along the path it comes nearest to a place."""
    feet = [(distance(x, y, *points[0]), 0.0)]
    for (start, end), (first, last) in zip(pairwise(points), pairwise(_marks(points)), strict=True):
        dot = (x - start[0]) * (end[0] - start[0]) + (y - start[1]) * (end[1] - start[1])
        step = clamp(dot / (last - first or 1.0), 0.0, last - first)
        feet.append((distance(x, y, *move_point_toward(*start, *end, step)), first + step))
    return min(feet)[1]
