"""Chase and Separation: the steering behaviours of a crowd."""

from dataclasses import dataclass
from typing import final

from stepladder.components.collision import Collider
from stepladder.components.field_types import Entity
from stepladder.components.motion import Position, Velocity
from stepladder.core.build_parity import native_dataclasses
from stepladder.core.requirements import requires
from stepladder.core.validators import not_negative


@final
@dataclass(slots=True)
class Chase:
    """Heads straight for the entity `target`, or else the nearest living Player, at `speed` pixels a second.

    It stops while the target is within `stop_distance` pixels, or beyond `radius` if that is above 0. It finds no way
    round walls, as Seek does. Under Gravity it only moves sideways. If it has an Intent, that is filled in place of its
    Velocity, and its controller sets the pace. With no target it stops, unless it is a Projectile, which flies on.
    """

    speed: float = 60.0
    target: "Entity" = 0
    radius: float = 0.0
    stop_distance: float = 0.0

    def __validate__(self) -> None:
        not_negative("speed", self.speed)
        not_negative("radius", self.radius)
        not_negative("stop_distance", self.stop_distance)
        _check_target(self.target)


def _check_target(target: object) -> None:
    if not isinstance(target, int):
        raise ValueError(f"target is {target!r}; it must be an entity. For a place, spawn one with just a Position")


@final
@dataclass(slots=True)
class Separation:
    """Keeps a crowd apart: where two such circles overlap, both are pushed away, and slow down in the crush.

    `radius` is in pixels, and 0 is half of the Collider's longer side. It is pushed at up to `speed` pixels a second;
    at 0, or on a grid, it holds its course, and only the others give way. Walls stop a Body that is pushed. Under
    Gravity it is only pushed sideways.

    Of two that overlap, the one that is walking into the other gives way, so a crowd files through a door. The circles
    are soft: a crowd that presses on its target overlaps by a tenth or so, and more if it is fast.
    """

    radius: float = 0.0
    speed: float = 120.0

    def __validate__(self) -> None:
        not_negative("radius", self.radius)
        not_negative("speed", self.speed)


requires(Position, Velocity)(Chase)
requires(Position, Collider)(Separation)


native_dataclasses(Chase, Separation)
