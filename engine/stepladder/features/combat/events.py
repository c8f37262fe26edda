"""The events of combat."""

from dataclasses import dataclass, field
from typing import final

from stepladder.core.validators import finite, not_negative


@final
@dataclass(slots=True)
class Hurt:
    """Emit this to take hit points from an entity's Health, whatever its team, unless it is invulnerable.

    `by` is the entity to blame, or 0. The victim is thrown away from it at `knockback` pixels a second.
    Each is a blow of its own. Only those that one source sends on every tick, as lava does, are taken as one contact.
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
class Hurting:
    """A resource: the `entity` and the `by` of each Hurt of the last tick."""

    __checksum__ = False  # it follows from the events

    pairs: list[tuple[int, int]] = field(default_factory=list)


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
    """A Projectile met a wall, with its centre at `x`, `y`. `by` is the Solid or the rigid body, or 0 for terrain."""

    entity: int
    by: int
    x: float
    y: float


@final
@dataclass(slots=True)
class Struck:
    """A Projectile of this `mass` and speed was stopped by the "blocking" `entity`, with its centre at `x`, `y`."""

    entity: int
    x: float
    y: float
    speed_x: float
    speed_y: float
    mass: float
