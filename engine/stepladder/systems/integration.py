"""Integrates velocity into position."""

from typing import Literal

from stepladder.components.motion import Position, Velocity
from stepladder.core.columns import sparse_columns
from stepladder.core.errors import StepladderError
from stepladder.core.schedule import System
from stepladder.core.store import validate
from stepladder.core.tick import Tick


class IntegrationSystem(System):
    """Moves each Position by its Velocity, and remembers where it was.

    The default `method`, "verlet", moves by the tick's average speed. That is exact under steady gravity, so a
    jump is as high at any tick rate. "euler" is semi-implicit Euler, which moves by the speed at the tick's end.
    """

    phase = "integration"

    def __init__(self, method: Literal["verlet", "euler"] = "verlet") -> None:
        if method not in ("verlet", "euler"):
            raise StepladderError(f'unknown integration method "{method}"; it must be "verlet" or "euler"')
        self.method = method

    def process(self, tick: Tick) -> None:
        dt: float = tick.dt
        lag = 0.5 if self.method == "verlet" else 0.0
        entities, positions, velocities = sparse_columns(tick.world, Position, Velocity)
        for position, velocity in zip(positions, velocities):
            if position is None:
                continue
            x = position._previous_x = position._x
            y = position._previous_y = position._y
            x += velocity._x * dt
            y += (velocity._y - velocity._gained_y * lag) * dt
            if (x + y) * 0.0 != 0.0:  # NaN or infinite
                _report(entities, positions, position, velocity)
            position._x = x
            position._y = y
            velocity._gained_y = 0.0
        for entity, (position,) in tick.world.query(Position, without=(Velocity,)):
            if position._previous_x != position._x or position._previous_y != position._y:
                validate(entity, position)
                position.teleport(position._x, position._y)


def _report(entities: list[int], positions: list[Position | None], position: Position, velocity: Velocity) -> None:
    """The loop doesn't read the ids, which would cost it a cache miss for each body."""
    entity = entities[[each is position for each in positions].index(True)]
    validate(entity, velocity)
    validate(entity, position)
