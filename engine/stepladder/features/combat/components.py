"""Combat: health, damage, stomping and projectiles."""

from dataclasses import dataclass, field
from typing import Any, Final, TypeAlias, final

from stepladder.components.collision import Collider, Mask, check_mask
from stepladder.components.field_types import Entity, LooseBool, LooseInt, LooseStr
from stepladder.components.motion import Position, Velocity
from stepladder.core.build_parity import native_dataclasses
from stepladder.core.field_setters import intercept
from stepladder.core.given_fields import note_restated
from stepladder.core.requirements import requires
from stepladder.core.state_types import CACHE, SINCE_FORMAT_3
from stepladder.core.validators import finite, not_negative, positive

USUAL_INVULNERABLE_TIME: Final = 0.5
"""Seconds."""

# Each recent attacker, the seconds until it can strike again, whether it did harm, and whether it was by its Damage.
_Attackers: TypeAlias = tuple[tuple[int, float, bool, bool], ...]
_Entities: TypeAlias = tuple[int, ...]
_Names: TypeAlias = tuple[str, ...]
_Team: TypeAlias = str | None


@final
@dataclass(slots=True)
class Health:
    """Hit points: `maximum` minus `lost`. With none left, a Player dies and anything else is despawned.

    Damage from its own `team` does nothing; an empty one is "player" for a Player, and "enemy" for the rest. After a
    hit it is white for `flash_time` seconds, and can't be hurt for `invulnerable_time`, during which it may `blink`.
    `invulnerable` is the seconds left of that, and a game may set it. Anything but a Player is safe only from what
    hit it, unless it is given an `invulnerable_time`. Lowering `maximum` takes only the points above it.

    An attached entity is on its parent's team. With an `invulnerable_time` of 0, contact hurts on every tick.
    """

    maximum: "LooseInt" = 3
    lost: "LooseInt" = 0
    team: "LooseStr" = ""
    invulnerable_time: float = USUAL_INVULNERABLE_TIME
    flash_time: float = 0.08
    blink: "LooseBool" = False
    invulnerable: float = field(default=0.0, init=False)
    flash_left: float = field(default=0.0, init=False, repr=False)
    blinked_out: bool = field(default=False, init=False, repr=False)
    attackers: "_Attackers" = field(default=(), init=False, repr=False, metadata=SINCE_FORMAT_3)
    # Equals `invulnerable` while that holds off the `attackers` alone, and so not once a game has set it.
    recovering: float = field(default=0.0, init=False, repr=False, metadata=SINCE_FORMAT_3)
    restated: "_Names" = field(default=(), init=False, repr=False, metadata=SINCE_FORMAT_3)

    @property
    def current(self) -> LooseInt:
        """The hit points left. Setting it sends no event, and is kept between 0 and the maximum."""
        return max(self.maximum - max(self.lost, 0), 0)

    @current.setter
    def current(self, points: LooseInt) -> None:
        self.lost = min(max(self.maximum - points, 0), self.maximum)

    def __validate__(self) -> None:
        positive("maximum", self.maximum)
        not_negative("lost", self.lost)
        not_negative("invulnerable_time", self.invulnerable_time)
        not_negative("flash_time", self.flash_time)

    def __merge__(self, older: "Health", _entity: int) -> "Health":
        """A new Health finishes the old one's flash and blink, or the picture would stay white or hidden."""
        self.flash_left, self.blinked_out = older.flash_left, older.blinked_out
        return self

    def __respawn__(self) -> None:
        """A hero comes back with full health, and a moment of safety."""
        self.lost, self.invulnerable = 0, self.invulnerable_time


def _keep_points(health: Health, maximum: Any) -> Any:
    lost = getattr(health, "lost", 0)  # it is not set yet in the constructor
    if lost and maximum < health.maximum:
        health.lost = max(maximum - health.current, 0)
    return maximum


@final
@dataclass(slots=True)
class Damage:
    """Takes `amount` hit points from each Health that it touches, and throws it at `knockback` pixels a second.

    It doesn't hurt its `team`. Left empty, that is the team of its own Health, or else of the entity that it is
    attached to or was fired by; if there is none, it hurts everyone. It never hurts that entity. An `amount` of 0
    only pushes.

    The knockback lasts 0.2 seconds, and under gravity its victim also hops.
    """

    amount: "LooseInt" = 1
    team: "LooseStr" = ""
    knockback: float = 150.0
    enabled: "LooseBool" = True
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        not_negative("amount", self.amount)
        finite("knockback", self.knockback)


@final
@dataclass(slots=True)
class Stompable:
    """Loses `amount` hit points to a Player that lands on it, who is unhurt and rises at `bounce` pixels a second.

    With `rising`, it also counts if the Player's feet clip its top on the way up.

    The Player's feet must be above its middle.
    """

    bounce: float = 240.0
    amount: "LooseInt" = 1
    rising: "LooseBool" = False

    def __validate__(self) -> None:
        not_negative("bounce", self.bounce)
        not_negative("amount", self.amount)


@final
@dataclass(slots=True)
class Projectile:
    """Flies by its Velocity until it meets a wall, stays there for `linger` seconds, and is despawned.

    A wall is terrain, a Solid or a rigid body, which it pushes as a thing of `mass` would. A body of 16 by 16 weighs 1.

    `mask` lists the layers that stop it, as a Body's does. With Damage, it passes through `pierce` targets and is
    despawned by the next. It ignores its `owner`, the entity that fired it, and is on that entity's team;
    a new owner brings its own. With `turn`, a picture that points right is turned to face its flight.

    Each target is hurt once, and a one-way platform stops it only from above. A Shape turns if it is a triangle, or
    wider than it is high, and a polygon Collider turns with it.
    """

    owner: "Entity" = 0
    pierce: "LooseInt" = 0
    linger: float = 0.0
    mask: "Mask" = None
    turn: "LooseBool" = True
    mass: float = 0.25
    stopped: bool = field(default=False, init=False)
    team: "_Team" = field(default=None, init=False, repr=False)  # its owner's, who may go before it does
    struck: "_Entities" = field(default=(), init=False, repr=False)
    spent: bool = field(default=False, init=False, repr=False)  # it has lain still for a tick, and is harmless
    # The velocity that it was last turned to.
    faced_x: float = field(default=0.0, init=False, repr=False, metadata=SINCE_FORMAT_3)
    faced_y: float = field(default=0.0, init=False, repr=False, metadata=SINCE_FORMAT_3)
    surroundings: "Any" = field(default=None, init=False, repr=False, compare=False, metadata=CACHE)

    def __merge__(self, older: "Projectile", _entity: int) -> "Projectile":
        """A new Projectile must know how the old one turned the picture, or that would pass for the game's doing."""
        self.faced_x, self.faced_y = older.faced_x, older.faced_y
        return self

    def __validate__(self) -> None:
        not_negative("pierce", self.pierce)
        not_negative("linger", self.linger)
        not_negative("mass", self.mass)
        check_mask(self.mask)


def _change_sides(projectile: Projectile, owner: Any) -> Any:
    if owner != getattr(projectile, "owner", owner):
        projectile.team, projectile.struck = None, ()
    return owner


requires(Position, Collider)(Damage)
requires(Health, Position, Collider)(Stompable)
requires(Position, Velocity, Collider)(Projectile)


native_dataclasses(Health, Damage, Stompable, Projectile)
note_restated(Health, only=["invulnerable_time"])
note_restated(Damage)
intercept(Health, "maximum", _keep_points)
intercept(Projectile, "owner", _change_sides)
