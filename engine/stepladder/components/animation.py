"""Clips, the component that plays them, and the pose that picks them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Literal, final

from stepladder.components.sprite import Sprite
from stepladder.core.errors import StepladderError
from stepladder.core.limits import not_negative
from stepladder.core.requirements import requires
from stepladder.core.state import Static


@final
@dataclass(frozen=True, slots=True)
class Clip(Static):
    """A run of a sheet's `frames`, each shown for `durations` seconds: one number, or one for each frame.

    `mode` is "loop", "once" (it stays on its last frame) or "pingpong". `events` maps a step in `frames`,
    from 0, to the name of the FrameEvent that is sent when the step begins.
    """

    frames: Sequence[int]
    durations: float | Sequence[float] = 0.1
    mode: Literal["loop", "once", "pingpong"] = "loop"
    events: Mapping[int, str] = field(default_factory=dict)
    timeline: tuple[tuple[int, float, str], ...] = field(init=False, repr=False, compare=False)
    """One whole cycle, as (frame, seconds, event name or "")."""

    def __post_init__(self) -> None:
        count = len(self.frames)
        durations = self.durations if isinstance(self.durations, Sequence) else [self.durations] * count
        if not count or len(durations) != count:
            raise StepladderError(f"a clip of {count} frames has {len(durations)} durations; give one a frame")
        if not all(0.001 <= seconds < inf for seconds in durations):
            raise StepladderError(f"a clip's durations are {self.durations}; each must be 0.001 seconds or more")
        if self.mode not in ("loop", "once", "pingpong"):
            raise StepladderError(f'a clip\'s mode is "{self.mode}"; it must be "loop", "once" or "pingpong"')
        if not all(step in range(count) for step in self.events):
            raise StepladderError(f"a clip's events are at {list(self.events)}; its steps are 0 to {count - 1}")
        steps = [*range(count), *(range(count - 2, 0, -1) if self.mode == "pingpong" else ())]
        timeline = tuple((self.frames[i], float(durations[i]), self.events.get(i, "")) for i in steps)
        object.__setattr__(self, "timeline", timeline)


@final
class Clips(Static):
    """Resource: each sheet's clips by name, as in `Clips({"bat": {"fly": Clip([0, 1, 2])}})`.

    A Game's worlds have one that reads its sheets. `source` may be a function from a sheet's name to its clips.
    """

    def __init__(self, source: Mapping[str, Mapping[str, Clip]] | Callable[[str], Mapping[str, Clip]]) -> None:
        self._source = source

    def of(self, sheet: str) -> Mapping[str, Clip]:
        """The clips of one sheet, by name."""
        return self._source(sheet) if callable(self._source) else self._source.get(sheet, {})


@final
@dataclass(slots=True)
class Animation:
    """Plays the named `clip` of the Sprite's sheet, at `speed` times its pace. A new name starts at frame 0.

    An empty name plays the sheet's first clip, if it has any. `finished` is true once a "once" clip has ended.
    """

    clip: str = ""
    speed: float = 1.0
    paused: bool = False
    finished: bool = field(default=False, init=False)
    playing: str = field(default="", init=False, repr=False)
    step: int = field(default=-1, init=False, repr=False)
    time_left: float = field(default=0.0, init=False, repr=False)

    def restart(self) -> None:
        """Play the clip again from its first frame."""
        self.step = -1
        self.finished = False

    def __validate__(self) -> None:
        not_negative("speed", self.speed)


requires(Sprite)(Animation)


@final
@requires(Animation)
@dataclass(slots=True)
class Pose:
    """Picks the Animation's clip from what the entity is doing, and flips its Sprite to match.

    `state` is idle, walk, jump, fall, climb, wall_slide, dash, push or hurt, and `facing` is left or right
    (or, top-down, up or down). A clip named like "walk_up" is preferred to "walk". Pictures face right.
    While `override` names a clip, such as "attack", that one plays instead; a "once" clip clears it at its end.
    """

    state: str = "idle"
    facing: str = "right"
    override: str = ""
    shown: str = field(default="", init=False, repr=False)


@final
@dataclass(slots=True)
class FrameEvent:
    """An animation reached a step that its clip marks with `name`, such as "footstep"."""

    entity: int
    clip: str
    name: str


@final
@dataclass(slots=True)
class AnimationFinished:
    """A "once" clip has shown its last frame for its full time."""

    entity: int
    clip: str
