"""Position, velocity and gravity."""

from dataclasses import dataclass, field
from typing import Any, final

from stepladder.components.field_types import LooseBool
from stepladder.core.build_parity import native_dataclasses
from stepladder.core.given_fields import note_restated
from stepladder.core.requirements import requires
from stepladder.core.state_types import CACHE
from stepladder.core.validators import finite, not_negative


@final
@dataclass(slots=True)
class Position:
    """An entity's centre, in pixels, with y up.

    `previous_x` and `previous_y` are where it was before this tick's movement. Collision sweeps from there, and
    drawing interpolates from there.
    """

    x: float = 0.0
    y: float = 0.0
    previous_x: float = field(default=0.0, init=False, repr=False, compare=False)
    previous_y: float = field(default=0.0, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.teleport(self.x, self.y)

    def teleport(self, x: float, y: float) -> None:
        """Jump to a place, without touching or being drawn at anything in between."""
        self.x = self.previous_x = float(x + 0.0)
        self.y = self.previous_y = float(y + 0.0)

    def __validate__(self) -> None:
        finite("x", self.x)
        finite("y", self.y)


@final
@dataclass(slots=True)
class Velocity:
    """Speed in pixels a second, with y up. `gained_y` is the part of `y` that gravity added on this tick."""

    x: float = 0.0
    y: float = 0.0
    gained_y: float = field(default=0.0, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.x += 0.0  # refuses what is not a number, and turns -0.0 into 0.0
        self.y += 0.0

    def __validate__(self) -> None:
        finite("x", self.x)
        finite("y", self.y)


@final
@dataclass(slots=True)
class Gravity:
    """Pulls down by `acceleration` pixels a second², up to a fall of `terminal` pixels a second.

    A `Platformer` sets both numbers from its jump, and a `Climber` clears `enabled` while it climbs.
    """

    acceleration: float = 900.0
    terminal: float = 1200.0
    enabled: "LooseBool" = True
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        not_negative("acceleration", self.acceleration)
        not_negative("terminal", self.terminal)


requires(Velocity)(Gravity)


native_dataclasses(Position, Velocity, Gravity)
note_restated(Gravity)
