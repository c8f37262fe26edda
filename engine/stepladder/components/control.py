"""Character control: the player's controls, knock-back and ladders."""

from dataclasses import dataclass, field
from typing import Any, TypeVar, final

from stepladder.components.collision import Body, Collider
from stepladder.components.intent import Intent
from stepladder.components.motion import Gravity, Position
from stepladder.core.given_fields import note_restated
from stepladder.core.requirements import requires
from stepladder.core.state_types import CACHE
from stepladder.core.validators import not_negative, positive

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
@requires(Intent)
@dataclass(slots=True)
class Controls:
    """Fills the Intent from a local `player`'s actions. While not `enabled`, it stands still."""

    player: int = 1
    enabled: bool = True


@final
@dataclass(slots=True)
class Knockback:
    """Event: throw an entity at `x`, `y` pixels a second, and ignore its Intent for `seconds`.

    A Body with no controller afterwards goes on at the speed that it had, or flies free if it has a `bounce`. A
    GridMover and its crates keep to their cells.
    """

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

    It slides to the centre of what it grabs. Moving off, it climbs on to a ledge that it would miss by up to a third of
    its height. A stick starts a climb at half its travel, and keeps it up down to 0.35.
    """

    speed: float = 70.0
    regrab_time: float = 0.25
    climbing: bool = field(default=False, init=False)
    regrab_left: float = field(default=0.0, init=False, repr=False)
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        positive("speed", self.speed)
        not_negative("regrab_time", self.regrab_time)


note_restated(Ladder)
note_restated(Climber)
