"""Picking's components and events."""

from dataclasses import dataclass, field
from typing import TypeAlias, final

from stepladder.components.collision import Collider
from stepladder.components.motion import Position
from stepladder.core.requirements import requires
from stepladder.core.validators import finite, not_a_flag

Lifted: TypeAlias = tuple[int, str, float, float]  # an entity, its picture's class, and that one's z before and after


@final
@requires(Position, Collider)
@dataclass(slots=True)
class Pickable:
    """Lets the pointer hover over and click this entity's Collider, if no other Pickable is drawn in front of it.

    `tooltip` shows beside a pointer that rests on it. One that is not `enabled`, or whose Sprite is hidden, is ignored.

    The rest is set on each tick. `hovered_by` lists the players who point at it, and `pressed_by` is the one who is
    holding it down, or 0. Only in an online match is that ever a player other than 1.

    A Collider that is fitted to a Text is measured as it is spawned, untranslated, and only roughly in a TrueType font.
    """

    tooltip: str = ""
    enabled: bool = True
    hovered_by: tuple[int, ...] = field(default=(), init=False)
    pressed_by: int = field(default=0, init=False)
    hovered_since: float = field(default=0.0, init=False, repr=False)
    grab_x: float = field(default=0.0, init=False, repr=False)  # where it was pressed, from its Position
    grab_y: float = field(default=0.0, init=False, repr=False)

    def __validate__(self) -> None:
        not_a_flag("tooltip", self.tooltip, "enabled")


@final
@requires(Pickable)
@dataclass(slots=True)
class Draggable:
    """Follows the pointer that presses it and moves. Meanwhile it is `dragged`, and is drawn `lift` higher in z.

    With `snap_back`, it goes back to where it was picked up before Dropped is sent, so a refused drop needs no code.
    One that is Attached leaves its parent for the drag, and is attached again where it is put down.
    """

    snap_back: bool = False
    lift: float = 2000.0
    enabled: bool = True
    dragged: bool = field(default=False, init=False)
    from_x: float = field(default=0.0, init=False, repr=False)
    from_y: float = field(default=0.0, init=False, repr=False)
    lifted: tuple[Lifted, ...] = field(default=(), init=False, repr=False)
    taken_from: int = field(default=0, init=False, repr=False)  # the parent, of one that is Attached

    def __validate__(self) -> None:
        finite("lift", self.lift)


@final
@dataclass(frozen=True, slots=True)
class PointerEntered:
    """A player's pointer has come onto a Pickable."""

    entity: int
    player: int = 1


@final
@dataclass(frozen=True, slots=True)
class PointerExited:
    """A player's pointer has left a Pickable."""

    entity: int
    player: int = 1


@final
@dataclass(frozen=True, slots=True)
class Clicked:
    """A Pickable was pressed and let go at `x`, `y` in the world, and was not dragged."""

    entity: int
    x: float = 0.0
    y: float = 0.0
    player: int = 1


@final
@dataclass(frozen=True, slots=True)
class DragStarted:
    """A Draggable has begun to follow the pointer."""

    entity: int
    player: int = 1


@final
@dataclass(frozen=True, slots=True)
class Dropped:
    """A Draggable was let go with the pointer at `x`, `y`, over the Pickable `target`, or over none if that is 0.

    If a menu or another window interrupts a drag, it goes back to where it was picked up, and this is not sent.
    """

    entity: int
    target: int = 0
    x: float = 0.0
    y: float = 0.0
    player: int = 1
