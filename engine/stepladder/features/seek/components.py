"""Seek: a character that finds its own way to a target."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, final

from stepladder.components.collision import Body
from stepladder.components.field_types import Entity, LooseBool
from stepladder.components.intent import Intent
from stepladder.core.build_parity import native_dataclasses
from stepladder.core.requirements import requires
from stepladder.core.validators import finite, not_negative, positive

Destination: TypeAlias = Sequence[float] | None


@final
@dataclass(slots=True)
class Seek:
    """Fills the Intent so as to follow a path to the entity `target`, or to the point `to`.

    With neither, it goes for the nearest living Player that it can reach. A Platformer walks, jumps, drops and, with a
    Climber, climbs; anything else moves as a TopDown does.

    It stops while the target is within `stop_distance` pixels, or beyond
    `radius` if that is above 0. It plans its path again every `repath_time` seconds. While not `enabled`, it
    leaves the Intent to others. `state` is "idle", "moving", "arrived" or "no_path".

    It goes round what its `Body.mask` names, but not round anything with Waypoints or a solid that is moving. Seekers
    with one size, target and `repath_time` share one search, so a crowd is cheap.
    """

    target: "Entity" = 0
    to: "Destination" = None
    radius: float = 0.0
    stop_distance: float = 2.0
    repath_time: float = 0.5
    enabled: "LooseBool" = True
    state: str = field(default="idle", init=False)
    chased: int = field(default=0, init=False, repr=False)  # the entity that the path leads to, if any
    goal_x: float = field(default=0.0, init=False, repr=False)
    goal_y: float = field(default=0.0, init=False, repr=False)
    move: str = field(default="", init=False, repr=False)  # how it is going from `from_...` to `next_...`
    from_x: float = field(default=0.0, init=False, repr=False)
    from_y: float = field(default=0.0, init=False, repr=False)
    next_x: float = field(default=0.0, init=False, repr=False)
    next_y: float = field(default=0.0, init=False, repr=False)
    tick_distance: float = field(default=0.0, init=False, repr=False)
    braking_distance: float = field(default=0.0, init=False, repr=False)
    grabs: bool = field(default=False, init=False, repr=False)  # whether the move ends on a ladder
    airborne: bool = field(default=False, init=False, repr=False)

    def __validate__(self) -> None:
        not_negative("radius", self.radius)
        not_negative("stop_distance", self.stop_distance)
        positive("repath_time", self.repath_time)
        check_destination(self.target, self.to)


def check_destination(target: object, to: object) -> None:
    if not isinstance(target, int):
        raise ValueError(f"target is {target!r}; it must be an entity. For a place, write Seek(to=(x, y))")
    if to is not None:
        if not isinstance(to, (tuple, list)) or len(to) != 2:
            raise ValueError(f"to is {to!r}; it must be a point, as in to=(40, 24)")
        finite("to", to[0])
        finite("to", to[1])


requires(Intent, Body)(Seek)


native_dataclasses(Seek)
