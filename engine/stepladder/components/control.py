"""Character control: input intent, the top-down controller, and ladders."""

from dataclasses import dataclass, field
from typing import Any, TypeVar, final

from stepladder.components.collision import Body, Collider
from stepladder.components.motion import Gravity, Position, Velocity
from stepladder.core.given_fields import note_restated
from stepladder.core.requirements import requires
from stepladder.core.state_types import CACHE, SINCE_FORMAT_3
from stepladder.core.validators import finite, not_negative, positive

_Class = TypeVar("_Class", bound=type)
_own_movers: list[type] = []


def moves_itself(component: _Class) -> _Class:
    """Class decorator for a controller that sets its entity's Velocity and does its own pushing, as GridMover does.

    TopDownSystem and PushSystem leave an entity with such a component alone.
    """
    _own_movers.append(component)
    return component


def own_movers() -> tuple[type, ...]:
    """The classes that are marked with `moves_itself`."""
    return tuple(_own_movers)


@final
@dataclass(slots=True)
class Intent:
    """What a character is trying to do, whether a player or a game's own logic says so.

    `move_x` and `move_y` run from -1 to 1. `jump` and `dash` are true for as long as the button would be held.
    """

    move_x: float = 0.0
    move_y: float = 0.0
    jump: bool = False
    dash: bool = False

    def __validate__(self) -> None:
        finite("move_x", self.move_x)
        finite("move_y", self.move_y)


@final
@requires(Intent)
@dataclass(slots=True)
class Controls:
    """Fills the Intent from a local `player`'s actions. While not `enabled`, it stands still."""

    player: int = 1
    enabled: bool = True


@final
@requires(Intent, Velocity)
@dataclass(slots=True)
class TopDown:
    """Walks in any direction at up to `speed` pixels a second.

    It takes `acceleration_time` seconds to reach that speed and `braking_time` to stop; 0 is at once.
    It slides round a corner that it would miss by up to `corner_correction` pixels; the stock hero has 5.
    `stunned` is the time left of a knockback, in seconds.
    """

    speed: float = 120.0
    acceleration_time: float = 0.06
    braking_time: float = 0.06
    corner_correction: float = field(default=0.0, metadata=SINCE_FORMAT_3)
    stunned: float = field(default=0.0, init=False, repr=False)
    sliding_axis: str = field(default="", init=False, repr=False)
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        not_negative("speed", self.speed)
        not_negative("acceleration_time", self.acceleration_time)
        not_negative("braking_time", self.braking_time)
        not_negative("corner_correction", self.corner_correction)


@final
@dataclass(slots=True)
class Knockback:
    """Event: throw an entity at `x`, `y` pixels a second, and ignore its Intent for `seconds`."""

    entity: int
    x: float
    y: float
    seconds: float = 0.25


@final
@dataclass(slots=True)
class KnockedBack:
    """A Body with no controller flies at `x`, `y` for `seconds`, and then goes on at `own_x`, `own_y`."""

    x: float
    y: float
    seconds: float
    own_x: float
    own_y: float


@final
@requires(Position, Collider)
@dataclass(slots=True)
class Ladder:
    """Makes this entity's Collider climbable. A ladder's top can be stood on; a `rope` has none."""

    rope: bool = False
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)


@final
@requires(Intent, Body, Gravity)
@dataclass(slots=True)
class Climber:
    """Climbs ladders and ropes at `speed` pixels a second.

    After letting go it can't grab again for `regrab_time` seconds. `climbing` says whether it is holding on.
    """

    speed: float = 70.0
    regrab_time: float = 0.25
    climbing: bool = field(default=False, init=False)
    regrab_left: float = field(default=0.0, init=False, repr=False)
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        positive("speed", self.speed)
        not_negative("regrab_time", self.regrab_time)


note_restated(TopDown)
note_restated(Ladder)
note_restated(Climber)
