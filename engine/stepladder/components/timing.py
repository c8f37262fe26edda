"""Things that happen over time: timers, lifetimes and tweens."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import isnan
from typing import Any, TypeAlias, final

from stepladder.components.field_types import Entity, LooseBool, LooseStr, TweenValues
from stepladder.components.rendering import check_color
from stepladder.core.build_parity import native_dataclasses
from stepladder.core.colors import color_numbers
from stepladder.core.easing import EASINGS
from stepladder.core.errors import did_you_mean
from stepladder.core.state_types import CACHE, SINCE_FORMAT_3
from stepladder.core.validators import finite, not_a_flag, not_negative, positive

Timers: TypeAlias = Sequence["Timer"]
Tweens: TypeAlias = Sequence["Tween"]
_Start: TypeAlias = TweenValues | None


@final
@dataclass(slots=True)
class Timer:
    """Sends TimerFired after `seconds` and is then removed or, with `repeat`, starts again.

    An entity runs one for each `name`. Its component is the newest, and the rest are in that one's `others`.
    `elapsed` is the time so far, in seconds. It fires at most 1,000 times on one tick.

    Removing the component stops them all. If `seconds` is set below `elapsed`, a repeating one fires once, and then
    carries on with the new period.
    """

    seconds: float
    name: "LooseStr" = ""
    repeat: "LooseBool" = False
    elapsed: float = 0.0
    others: "Timers" = field(default=(), kw_only=True)

    def __merge__(self, older: "Timer", entity: int) -> "Timer":
        by_name = {each.name: each for each in (*older.others, older, *self.others)}
        _lead(self, [each for each in by_name.values() if each.name != self.name and each is not self])
        return self

    def __validate__(self) -> None:
        _check_others(self)
        not_a_flag("name", self.name, "repeat")
        if self.repeat:
            positive("seconds", self.seconds)
        not_negative("seconds", self.seconds)
        if isnan(self.elapsed):
            raise ValueError("elapsed is nan; it must be a number")


@final
@dataclass(slots=True)
class TimerFired:
    """An entity's Timer ran out."""

    entity: "Entity"
    name: "LooseStr"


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

    An entity plays several at once, and a new one takes its fields from those before it. Its component is the newest,
    and the rest are in that one's `others`.

    A loop starts again with a jump, which touches nothing on the way.
    """

    to: "TweenValues"
    seconds: float
    easing: str = "in_out_quad"
    mode: str = "once"
    delay: float = 0.0
    target: "Entity" = 0
    others: "Tweens" = field(default=(), kw_only=True)
    elapsed: float = field(default=0.0, init=False, repr=False)
    start: "_Start" = field(default=None, init=False, repr=False)
    started_on: "Entity" = field(default=0, init=False, repr=False, compare=False, metadata=SINCE_FORMAT_3)
    bindings: "Any" = field(default=None, init=False, repr=False, compare=False, metadata=CACHE)

    def __post_init__(self) -> None:
        if isinstance(self.to, dict) and any(isinstance(value, str) for value in self.to.values()):
            self.to = {path: color_numbers(value) for path, value in self.to.items()}

    def __merge__(self, older: "Tween", entity: int) -> "Tween":
        kept = [each for each in (*older.others, older) if each is not self]
        for newer in (*self.others, self):
            kept = [each for each in kept if each is not newer and _give_way(each, newer, entity)] + [newer]
        _lead(self, kept[:-1])
        return self

    def __validate__(self) -> None:
        _check_others(self)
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

    entity: "Entity"


def _give_way(older: Tween, newer: Tween, entity: int) -> bool:
    """Take from a tween the fields that a newer one changes. Returns whether it has any left."""
    if (older.target or entity) != (newer.target or entity):
        return True
    if older.mode == "once" and older.elapsed == 0.0 and older.delay + older.seconds <= newer.delay + 1e-9:
        return True  # they were added together, to play one after the other
    left = {path: end for path, end in older.to.items() if path not in newer.to}
    older.to = left or older.to
    return bool(left)


def _lead(newest: Any, others: list[Any]) -> None:
    for each in others:
        each.others = ()
    newest.others = tuple(others)


def _check_others(newest: Any) -> None:
    for other in newest.others:
        if type(other) is not type(newest):
            raise ValueError(f"others holds {other!r}; each must be a {type(newest).__name__}")
        other.__validate__()


native_dataclasses(Timer, TimerFired, Lifetime, Tween, TweenFinished)
