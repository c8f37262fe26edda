"""Paths for platforms and patrols."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias, final

from stepladder.components.field_types import LooseBool, LooseInt, PathMode
from stepladder.components.motion import Position, Velocity
from stepladder.core.build_parity import native_dataclasses
from stepladder.core.given_fields import note_restated
from stepladder.core.requirements import requires
from stepladder.core.state_types import CACHE, SINCE_FORMAT_3
from stepladder.core.validators import finite, not_negative

_Points: TypeAlias = Sequence[tuple[float, float]]


@final
@dataclass(slots=True)
class Waypoints:
    """Steers an entity's centre through `points`, in world pixels, at `speed` pixels a second.

    It rests for `wait` seconds at each point. At the last it turns back ("pingpong"), goes on to the first
    ("loop") or stays ("once"). It stands still while not `moving`. `target` is the index that it is heading for.

    On the tick that a "once" path reaches its last point, it sends WaypointsFinished. `finished` is true from then on,
    until a tick finds it with somewhere else to go.
    """

    points: "_Points" = ()
    speed: float = 40.0
    wait: float = 0.0
    mode: "PathMode" = "pingpong"
    moving: "LooseBool" = True
    target: "LooseInt" = 0
    backward: bool = field(default=False, init=False, repr=False)
    wait_left: float = field(default=0.0, init=False, repr=False)
    steering: bool = field(default=False, init=False, repr=False, compare=False, metadata=SINCE_FORMAT_3)
    finished: bool = field(default=False, init=False, repr=False, compare=False, metadata=SINCE_FORMAT_3)
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        not_negative("speed", self.speed)
        not_negative("wait", self.wait)
        if self.mode not in ("pingpong", "loop", "once"):
            raise ValueError(f'mode is "{self.mode}"; it must be "pingpong", "loop" or "once"')
        points: Any = self.points  # the compiled build would refuse a point that is a list
        for x, y in points:
            finite("points", x + y)


requires(Position, Velocity)(Waypoints)


native_dataclasses(Waypoints)
note_restated(Waypoints)
