"""The component that plays clips, and the pose that picks them."""

from dataclasses import dataclass, field
from typing import Any, final

from stepladder.components.field_types import Entity, LooseBool, LooseStr
from stepladder.components.sprite import Sprite
from stepladder.core.build_parity import native_dataclasses
from stepladder.core.given_fields import note_restated
from stepladder.core.requirements import requires
from stepladder.core.state_types import CACHE, SINCE_FORMAT_3
from stepladder.core.validators import finite


@final
@dataclass(slots=True)
class Animation:
    """Plays the named `clip` of the Sprite's sheet, at `speed` times its pace. A new name starts at frame 0.

    An empty name plays the sheet's first clip, if it has any. `finished` is true once a "once" clip has ended.
    A negative `speed` plays backwards, and starts a new clip at its last frame.

    When `Sprite.image` changes, the new sheet's clip of the same name carries on from the same point. If the new
    picture has no clips, the animation waits.
    """

    clip: str = ""
    speed: float = 1.0
    paused: "LooseBool" = False
    finished: bool = field(default=False, init=False)
    playing: str = field(default="", init=False, repr=False)
    step: int = field(default=-1, init=False, repr=False)
    time_left: float = field(default=0.0, init=False, repr=False)
    sheet: str = field(default="", init=False, repr=False, compare=False, metadata=SINCE_FORMAT_3)
    still: bool = field(default=False, init=False, repr=False, compare=False, metadata=SINCE_FORMAT_3)

    def restart(self) -> None:
        """Play the clip again from its first frame."""
        self.step = -1
        self.finished = False

    def __validate__(self) -> None:
        finite("speed", self.speed)


requires(Sprite)(Animation)


@final
@dataclass(slots=True)
class Pose:
    """Picks the Animation's clip from what the entity is doing, and flips its Sprite to match.

    `state` is idle, walk, jump, fall, climb, wall_slide, dash, push or hurt, and `facing` is left or right
    (or, top-down, up or down). A clip named like "walk_up" is preferred to "walk". Pictures face right.
    While `override` names a clip, such as "attack", that one plays instead; a "once" clip clears it at its end.
    """

    state: str = "idle"
    facing: str = "right"
    override: "LooseStr" = ""
    shown: str = field(default="", init=False, repr=False)
    sheet: str = field(default="", init=False, repr=False, compare=False, metadata=SINCE_FORMAT_3)
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)


requires(Animation)(Pose)


@final
@dataclass(slots=True)
class FrameEvent:
    """An animation reached a step that its clip marks with `name`, such as "footstep"."""

    entity: "Entity"
    clip: str
    name: str


@final
@dataclass(slots=True)
class AnimationFinished:
    """A "once" clip has shown its last frame for its full time."""

    entity: "Entity"
    clip: str


native_dataclasses(Animation, Pose, FrameEvent, AnimationFinished)
note_restated(Pose)
