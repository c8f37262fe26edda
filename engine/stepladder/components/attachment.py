"""Entities that follow a parent."""

from dataclasses import dataclass, field
from typing import TypeAlias, final

from stepladder.components.field_types import Entity, LooseBool
from stepladder.components.motion import Position
from stepladder.core.build_parity import native_dataclasses
from stepladder.core.requirements import requires
from stepladder.core.validators import finite

_Placement: TypeAlias = tuple[Entity, bool, float, float] | None


@final
@dataclass(slots=True)
class Attached:
    """Keeps this entity at an offset in pixels from its `parent`, and despawns it when the parent goes.

    Its Position is in world pixels. With `mirror`, the offset and the Sprite are flipped while the parent faces left.
    With `turn`, the offset turns with the parent's picture, and its own is drawn `angle` degrees further clockwise.
    With `fade`, its opacity is multiplied by that of the parent's picture; with `relative_z`, that one's z is added.
    A parent of 0 detaches it.

    Facing is that of the parent's Platformer, Pose or Sprite. It is y-sorted with its parent. A Player is let go when
    its parent is despawned, and a body that is let go falls from rest.
    """

    parent: "Entity" = 0
    offset_x: float = 0.0
    offset_y: float = 0.0
    mirror: "LooseBool" = True
    turn: "LooseBool" = False
    angle: float = 0.0
    fade: "LooseBool" = True
    relative_z: "LooseBool" = False
    mirrored: bool = field(default=False, init=False, repr=False)
    # The parent, whether it was mirrored, and the offset in world space, as the last tick ended.
    last_placement: "_Placement" = field(default=None, init=False, repr=False)

    def __validate__(self) -> None:
        finite("offset_x", self.offset_x)
        finite("offset_y", self.offset_y)
        finite("angle", self.angle)


requires(Position)(Attached)


native_dataclasses(Attached)
