"""Things that happen over time: timers, lifetimes and tweens."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import isnan
from typing import final

from stepladder.components.rendering import check_color
from stepladder.components.sprite import Color
from stepladder.core.colors import color_numbers
from stepladder.core.easing import EASINGS
from stepladder.core.errors import did_you_mean
from stepladder.core.validators import finite, not_negative, positive


@final
@dataclass(slots=True)
class Timer:
    """Sends TimerFired after `seconds` and is then removed or, with `repeat`, starts again.

    An entity has one; for more, spawn an entity for each. `elapsed` is the time so far, in seconds.
    It fires at most 1,000 times on one tick.
    """

    seconds: float
    name: str = ""
    repeat: bool = False
    elapsed: float = 0.0

    def __validate__(self) -> None:
        (positive if self.repeat else not_negative)("seconds", self.seconds)
        if isnan(self.elapsed):
            raise ValueError("elapsed is nan; it must be a number")


@final
@dataclass(slots=True)
class TimerFired:
    """An entity's Timer ran out."""

    entity: int
    name: str


@final
@dataclass(slots=True)
class Lifetime:
    """Despawns the entity when `seconds`, which counts down, reaches 0."""

    seconds: float

    def __validate__(self) -> None:
        not_negative("seconds", self.seconds)


@final
@dataclass(slots=True)
class Tween:
    """Moves numbers and colours to new values over `seconds`, as in `Tween({"Sprite.opacity": 0}, 0.5)`.

    The fields are those of `target`'s components, or of this entity's if it is 0. It starts after `delay`
    seconds, from the values that it finds then. `mode` is "once" (it is then removed), "loop" or "pingpong".
    `easing` is "linear", or "in_", "out_" or "in_out_" followed by quad, cubic, quart, circ, back or bounce.
    """

    to: dict[str, float | Color]
    seconds: float
    easing: str = "in_out_quad"
    mode: str = "once"
    delay: float = 0.0
    target: int = 0
    elapsed: float = field(default=0.0, init=False, repr=False)
    start: dict[str, float | Color] | None = field(default=None, init=False, repr=False)
    started_on: int = field(default=0, init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if isinstance(self.to, dict) and any(isinstance(value, str) for value in self.to.values()):
            self.to = {path: color_numbers(value) for path, value in self.to.items()}

    def __validate__(self) -> None:
        positive("seconds", self.seconds)
        not_negative("delay", self.delay)
        for path, value in self.to.items():
            if isinstance(value, Sequence):
                check_color(f'to["{path}"]', value)
            else:
                finite(f'to["{path}"]', value)
        if self.easing not in EASINGS:
            hint = did_you_mean(self.easing, EASINGS) or f"; the easings are {', '.join(EASINGS)}"
            raise ValueError(f'easing is "{self.easing}"{hint}')
        if self.mode not in ("once", "loop", "pingpong"):
            raise ValueError(f'mode is "{self.mode}"; it must be "once", "loop" or "pingpong"')


@final
@dataclass(slots=True)
class TweenFinished:
    """The "once" Tween on `entity` has reached its values."""

    entity: int
