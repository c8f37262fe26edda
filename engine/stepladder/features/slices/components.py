"""The components that use a sheet's slices."""

from dataclasses import dataclass, field
from typing import final

from stepladder.components.collision import Mask, check_mask
from stepladder.components.field_types import Entity
from stepladder.components.sprite import Sprite
from stepladder.core.requirements import requires


@final
@requires(Sprite)
@dataclass(slots=True)
class Pivot:
    """Keeps the Sprite's anchor on the pivot that its sheet gives each frame, so it stands, flips and turns there.

    `slice` names the slice to use; by default it is the first that has a pivot. A slice with no pivot gives its middle.
    """

    slice: str = ""


@final
@requires(Sprite)
@dataclass(slots=True)
class SliceTrigger:
    """A hitbox that follows the named `slice` of the Sprite's current frame, and sends SliceEntered.

    `mask` lists the layers that it detects; None is all of them. `touching` holds the entities that it overlaps.
    """

    slice: str
    mask: Mask = None
    touching: tuple[int, ...] = field(default=(), init=False)

    def __validate__(self) -> None:
        check_mask(self.mask)


@final
@dataclass(slots=True)
class SliceEntered:
    """The `slice` of `entity`, which has a SliceTrigger, began to overlap the Collider of `other`."""

    entity: Entity
    other: Entity
    slice: str
