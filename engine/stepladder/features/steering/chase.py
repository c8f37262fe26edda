"""Chasing in a straight line."""

from math import sqrt
from typing import Any

from stepladder.components.intent import Intent
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.components.rules import Player
from stepladder.core.columns import holders_of, sparse_columns
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.features.combat.components import Projectile
from stepladder.features.steering.components import Chase
from stepladder.systems.physics.boxes import INFINITY


@only_with(Chase)
class ChaseSystem(System):
    """Points the Velocity, or the Intent, of each entity with Chase at its target."""

    phase = "control"

    def process(self, tick: Tick) -> None:
        world = tick.world
        rate: float = 1.0 / tick.dt if tick.dt else 0.0
        columns: Any = sparse_columns(world, Position, Velocity, Chase)
        entities: list[Any] = columns[0]
        positions: list[Position | None] = columns[1]
        velocities: list[Velocity] = columns[2]
        chases: list[Chase] = columns[3]
        heroes: list[Position] = [at for _, (player, at) in world.query(Player, Position) if not player.dead]
        chasers = holders_of(world, Chase)
        falling, driven = chasers & holders_of(world, Gravity), chasers & holders_of(world, Intent)
        all_plain, several_heroes = not falling and not driven, len(heroes) > 1
        target: object = None
        goal: Position | None = None
        for row, position in enumerate(positions):
            if position is None:
                continue
            chase = chases[row]
            if chase.target is not target or several_heroes:
                target = chase.target
                goal = world.find(chase.target, Position) if target else _nearest(heroes, position)
            if goal is None and world.has(entities[row], Projectile):
                continue
            falls = not all_plain and entities[row] in falling
            dx = dy = scale = 0.0
            speed = chase.speed
            if goal is not None:
                dx, dy = goal.x - position.x, goal.y - position.y
                distance = sqrt(dx * dx + dy * dy)
                if not 0.0 < chase.radius < distance and distance > chase.stop_distance:
                    if falls:
                        dy, distance = 0.0, abs(dx)
                    closing = (distance - (0.0 if falls else chase.stop_distance)) * rate  # arrives on this tick
                    if distance > 0.0:
                        scale = (speed if speed < closing else closing) / distance
            if not speed >= 0.0:
                validate(entities[row], chase)
            if not all_plain and entities[row] in driven:
                _intend(world, entities[row], dx * scale, dy * scale, speed, falls)
            else:
                velocity = velocities[row]
                velocity.x = dx * scale + 0.0
                if not falls:
                    velocity.y = dy * scale + 0.0


def _nearest(heroes: list[Position], position: Position) -> Position | None:
    nearest: Position | None = None
    least = INFINITY
    for at in heroes:
        dx, dy = at.x - position.x, at.y - position.y
        if dx * dx + dy * dy < least and at is not position:
            nearest, least = at, dx * dx + dy * dy
    return nearest


def _intend(world: World, entity: int, x: float, y: float, speed: float, falls: bool) -> None:
    intent = world.get(entity, Intent)
    intent.move_x = x / speed + 0.0 if speed else 0.0
    if not falls:
        intent.move_y = y / speed + 0.0 if speed else 0.0
