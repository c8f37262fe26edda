"""A character's Intent, and the top-down controller that follows it."""

from dataclasses import dataclass, field
from typing import Any, final

from stepladder.components.field_types import LooseBool
from stepladder.components.motion import Velocity
from stepladder.core.build_parity import native_dataclasses
from stepladder.core.given_fields import note_restated
from stepladder.core.requirements import requires
from stepladder.core.state_types import CACHE, SINCE_FORMAT_3
from stepladder.core.validators import finite, not_negative


@final
@dataclass(slots=True)
class Intent:
    """What a character is trying to do, whether a player or a game's own logic says so.

    `move_x` and `move_y` run from -1 to 1. `jump` and `dash` are true for as long as the button would be held.
    """

    move_x: float = 0.0
    move_y: float = 0.0
    jump: "LooseBool" = False
    dash: "LooseBool" = False

    def __validate__(self) -> None:
        finite("move_x", self.move_x)
        finite("move_y", self.move_y)


@final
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


requires(Intent, Velocity)(TopDown)

native_dataclasses(Intent, TopDown)
note_restated(TopDown)
