"""Integrates velocity into position."""

from math import isinf, isnan
from typing import Literal

from stepladder.components.motion import Position, Velocity
from stepladder.core.bad_values import validate_all
from stepladder.core.columns import component_lists
from stepladder.core.errors import StepladderError
from stepladder.core.schedule import System, only_with
from stepladder.core.store import validate
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.systems.knockback import knock_back_bodies


@only_with(Position)
class IntegrationSystem(System):
    """Moves each Position by its Velocity, and remembers where it was. It knocks back bodies that have no controller.

    The default `method`, "verlet", moves by the tick's average speed. That is exact under steady gravity, so a
    jump is as high at any tick rate. "euler" is semi-implicit Euler, which moves by the speed at the tick's end.
    """

    phase = "integration"

    def __init__(self, method: Literal["verlet", "euler"] = "verlet") -> None:
        if method not in ("verlet", "euler"):
            raise StepladderError(f'unknown integration method "{method}"; it must be "verlet" or "euler"')
        self.method = method

    def process(self, tick: Tick) -> None:
        world = tick.world
        dt: float = 0.0 if tick.is_instant else tick.dt
        lag = 0.5 if self.method == "verlet" else 0.0  # the share of this tick's gain in speed that doesn't count yet
        knock_back_bodies(world)
        positions, velocities = component_lists(world, Position, Velocity)
        for position, velocity in zip(positions, velocities):
            x = position.x + velocity.x * dt
            y = position.y + (velocity.y - velocity.gained_y * lag) * dt
            if isnan(x + y) or isinf(x + y):
                validate_all(world, Velocity, Position)
            position.previous_x, position.previous_y = position.x, position.y
            position.x, position.y = x, y
            velocity.gained_y = 0.0
        _settle_those_without_velocity(world)


def _settle_those_without_velocity(world: World) -> None:
    """Whatever was moved by hand has arrived, so it is not swept or drawn along that path again."""
    for entity, (position,) in world.query(Position, without=(Velocity,)):
        if position.previous_x != position.x or position.previous_y != position.y:
            validate(entity, position)
            position.teleport(position.x, position.y)
