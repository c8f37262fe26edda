"""The platformer controller's numbers, and the events that it sends."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias, final

from stepladder.components.collision import Body
from stepladder.components.field_types import Entity, LooseInt
from stepladder.components.intent import Intent
from stepladder.components.motion import Gravity
from stepladder.core.build_parity import native_dataclasses
from stepladder.core.given_fields import note_restated
from stepladder.core.requirements import requires
from stepladder.core.state_types import CACHE
from stepladder.core.validators import finite, fraction, not_negative, positive

Offsets: TypeAlias = Sequence[float]
Takeoff: TypeAlias = Literal["ground", "air", "wall"]


@final
@dataclass(slots=True, kw_only=True)
class Platformer:
    """Runs and jumps as its Intent says. Lengths are in pixels, times in seconds and speeds in pixels a second.

    docs/movement.md explains the main numbers. Of the state, games may read `facing` (-1 or 1), `wall_sliding`,
    `dashing` and `stunned` (the seconds left), and may set `air_jumps_used` and `dashes_used` back to 0.

    The other numbers are:

    - `apex_gravity` multiplies gravity near the top of a held jump, so less hangs in the air for longer. Near the top
      is below the share `apex_band` of the launch speed.
    - `corner_correction`: if its head hits the edge of a ceiling by this much or less, it is nudged past.
    - `jump_table` is an exact arc in pixels a tick, such as `[6, 5, 4, 2, 1, 0, -1, -2, -4]`, in place of height and
      time. Letting go of the key, or hitting a ceiling, skips the rest of the rise, and gravity takes over at the end.
      Unlike `jump_height`, it depends on the tick rate.
    - `wall_jump_speed` is how fast a wall jump throws it away from the wall. Steering is then ignored for
      `wall_jump_time`.
    - `dash_time` is how long a dash takes, and `dash_cooldown` the wait between the end of one and the next.
    """

    run_speed: float = 120.0
    acceleration_time: float = 0.08
    braking_time: float = 0.06
    air_acceleration_time: float = 0.12
    air_braking_time: float = 0.14

    jump_height: float = 52.0
    time_to_apex: float = 0.38
    release_gravity: float = 3.0
    apex_gravity: float = 0.55
    apex_band: float = 0.15
    fall_gravity: float = 1.35
    max_fall_speed: float = 320.0
    coyote_time: float = 0.1
    jump_buffer: float = 0.1
    corner_correction: float = 4.0
    jump_table: "Offsets" = ()

    air_jumps: "LooseInt" = 0
    air_jump_height: float = 40.0
    wall_slide_speed: float = 0.0
    wall_jump_height: float = 0.0
    wall_jump_speed: float = 140.0
    wall_jump_time: float = 0.15
    dashes: "LooseInt" = 0
    dash_distance: float = 48.0
    dash_time: float = 0.15
    dash_cooldown: float = 0.2

    facing: "LooseInt" = 1
    wall_sliding: bool = field(default=False, init=False, repr=False)
    dashing: float = field(default=0.0, init=False, repr=False)
    stunned: float = field(default=0.0, init=False, repr=False)
    air_jumps_used: int = field(default=0, init=False, repr=False)
    dashes_used: int = field(default=0, init=False, repr=False)
    placed: bool = field(default=False, init=False, repr=False)
    air_time: float = field(default=0.0, init=False, repr=False)
    jumping: bool = field(default=False, init=False, repr=False)
    jump_cut: bool = field(default=False, init=False, repr=False)
    wall_side: int = field(default=0, init=False, repr=False)
    wall_left: float = field(default=0.0, init=False, repr=False)
    table_step: int = field(default=-1, init=False, repr=False)
    coyote_left: float = field(default=0.0, init=False, repr=False)
    buffer_left: float = field(default=0.0, init=False, repr=False)
    steer_lock: float = field(default=0.0, init=False, repr=False)
    drop_left: float = field(default=0.0, init=False, repr=False)
    dash_wait: float = field(default=0.0, init=False, repr=False)
    dash_x: float = field(default=0.0, init=False, repr=False)
    dash_y: float = field(default=0.0, init=False, repr=False)
    drift: float = field(default=0.0, init=False, repr=False)
    lift_x: float = field(default=0.0, init=False, repr=False)
    lift_y: float = field(default=0.0, init=False, repr=False)
    fall_speed: float = field(default=0.0, init=False, repr=False)
    jump_was_held: bool = field(default=False, init=False, repr=False)
    dash_was_held: bool = field(default=False, init=False, repr=False)
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        for name in _POSITIVE:
            positive(name, getattr(self, name))
        for name in _NOT_NEGATIVE:
            not_negative(name, getattr(self, name))
        fraction("apex_band", self.apex_band)
        for offset in self.jump_table:
            finite("jump_table", offset)


requires(Intent, Body, Gravity)(Platformer)

_POSITIVE = ("time_to_apex", "release_gravity", "apex_gravity", "fall_gravity", "dash_time")
_NOT_NEGATIVE = (
    *("run_speed", "acceleration_time", "braking_time", "air_acceleration_time", "air_braking_time"),
    *(
        "jump_height",
        "max_fall_speed",
        "coyote_time",
        "jump_buffer",
        "corner_correction",
        "air_jumps",
        "air_jump_height",
    ),
    *("wall_slide_speed", "wall_jump_height", "wall_jump_speed", "wall_jump_time"),
    *("dashes", "dash_distance", "dash_cooldown"),
)


@final
@dataclass(slots=True)
class Jumped:
    """A platformer jumped, off the "ground" (or a ladder), the "air" or a "wall"."""

    entity: "Entity"
    off: "Takeoff"


@final
@dataclass(slots=True)
class Landed:
    """A platformer came down on a floor, at `speed` pixels a second."""

    entity: "Entity"
    speed: float


@final
@dataclass(slots=True)
class Dashed:
    """A platformer began a dash."""

    entity: "Entity"


native_dataclasses(Platformer, Jumped, Landed, Dashed)
note_restated(Platformer)
