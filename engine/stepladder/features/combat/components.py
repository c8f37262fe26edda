"""Combat: health, damage, stomping and projectiles."""

from dataclasses import dataclass, field
from typing import Any, final

from stepladder.components.collision import Collider, Mask, check_mask
from stepladder.components.motion import Position, Velocity
from stepladder.core.requirements import requires
from stepladder.core.state_types import CACHE
from stepladder.core.validators import finite, not_negative, positive


@final
@dataclass(slots=True)
class Health:
    """Hit points: `maximum` minus `lost`. With none left, a Player dies and anything else is despawned.

    Damage from its own `team` does nothing; an empty one is "player" for a Player, and "enemy" for the rest. After a
    hit it is white for `flash_time` seconds, and can't be hurt for `invulnerable_time`, during which it may `blink`.
    `invulnerable` is the seconds left of that, and a game may set it.
    """

    maximum: int = 3
    lost: int = 0
    team: str = ""
    invulnerable_time: float = 0.5
    flash_time: float = 0.08
    blink: bool = False
    invulnerable: float = field(default=0.0, init=False)
    flash_left: float = field(default=0.0, init=False, repr=False)
    blinked_out: bool = field(default=False, init=False, repr=False)

    @property
    def current(self) -> int:
        """The hit points left. Setting it sends no event, and is kept between 0 and the maximum."""
        return max(self.maximum - max(self.lost, 0), 0)

    @current.setter
    def current(self, points: int) -> None:
        self.lost = min(max(self.maximum - points, 0), self.maximum)

    def __validate__(self) -> None:
        positive("maximum", self.maximum)
        not_negative("lost", self.lost)
        not_negative("invulnerable_time", self.invulnerable_time)
        not_negative("flash_time", self.flash_time)

    def __respawn__(self) -> None:
        """A hero comes back with full health, and a moment of safety."""
        self.lost, self.invulnerable = 0, self.invulnerable_time


@final
@requires(Position, Collider)
@dataclass(slots=True)
class Damage:
    """Takes `amount` hit points from each Health that it touches, and throws it at `knockback` pixels a second.

    It doesn't hurt its `team`. Left empty, that is the team of its own Health, or else of the entity that it is
    attached to or was fired by; if there is none, it hurts everyone. It never hurts that entity.
    """

    amount: int = 1
    team: str = ""
    knockback: float = 150.0
    enabled: bool = True

    def __validate__(self) -> None:
        not_negative("amount", self.amount)
        finite("knockback", self.knockback)


@final
@requires(Health, Position, Collider)
@dataclass(slots=True)
class Stompable:
    """Loses `amount` hit points to a Player that lands on it, who is unhurt and rises at `bounce` pixels a second."""

    bounce: float = 240.0
    amount: int = 1

    def __validate__(self) -> None:
        not_negative("bounce", self.bounce)
        not_negative("amount", self.amount)


@final
@requires(Position, Velocity, Collider)
@dataclass(slots=True)
class Projectile:
    """Flies by its Velocity until it meets terrain or a Solid, stays there for `linger` seconds, and is despawned.

    `mask` lists the layers that stop it, as a Body's does. With Damage, it passes through `pierce` targets and is
    despawned by the next. It ignores its `owner`, the entity that fired it, and is on that entity's team.
    """

    owner: int = 0
    pierce: int = 0
    linger: float = 0.0
    mask: Mask = None
    stopped: bool = field(default=False, init=False)
    team: str | None = field(default=None, init=False, repr=False)  # its owner's, who may go before it does
    struck: tuple[int, ...] = field(default=(), init=False, repr=False)
    spent: bool = field(default=False, init=False, repr=False)  # it has lain still for a tick, and is harmless
    surroundings: Any = field(default=None, init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        not_negative("pierce", self.pierce)
        not_negative("linger", self.linger)
        check_mask(self.mask)


@final
@dataclass(slots=True)
class Hurt:
    """Emit this to take hit points from an entity's Health, whatever its team, unless it is invulnerable.

    `by` is the entity to blame, or 0. The victim is thrown away from it at `knockback` pixels a second.
    """

    entity: int
    amount: int = 1
    by: int = 0
    knockback: float = 0.0

    def __validate__(self) -> None:
        not_negative("amount", self.amount)
        finite("knockback", self.knockback)


@final
@dataclass(slots=True)
class Damaged:
    """An entity at `x`, `y` lost `amount` hit points. `by` is the entity to blame, or 0."""

    entity: int
    amount: int
    by: int
    x: float
    y: float
    stomped: bool = False


@final
@dataclass(slots=True)
class Defeated:
    """An entity at `x`, `y` has no hit points left. Unless it is a Player, it is despawned at the end of the tick."""

    entity: int
    by: int
    x: float
    y: float


@final
@dataclass(slots=True)
class ProjectileStopped:
    """A Projectile met a wall, with its centre at `x`, `y`. `by` is the Solid, or 0 for terrain."""

    entity: int
    by: int
    x: float
    y: float
