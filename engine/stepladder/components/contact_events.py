"""Collision and trigger events."""

from dataclasses import dataclass, field
from typing import final

from stepladder.components.field_types import Entity
from stepladder.core.build_parity import native_dataclasses

# These are not frozen: a shooter makes thousands a tick, and a frozen dataclass takes twice as long to make.


@final
@dataclass(slots=True)
class TriggerEntered:
    """`other` began to touch `trigger`. Within a tick, these come in the order that they happened."""

    trigger: "Entity"
    other: "Entity"


@final
@dataclass(slots=True)
class TriggerStayed:
    """`other` is still touching `trigger`. It comes on every tick between the entry and the exit."""

    trigger: "Entity"
    other: "Entity"


@final
@dataclass(slots=True)
class TriggerExited:
    """`other` no longer touches `trigger`. Either may have been despawned."""

    trigger: "Entity"
    other: "Entity"


@final
@dataclass(slots=True)
class Crushed:
    """The moving solid `by` has crushed a body. It is sent once, and the solid waits until the body is gone.

    It is also sent when a Collider has no room to grow. `by` is then what is in the way, or 0 for terrain.
    """

    entity: "Entity"
    by: "Entity"


@final
@dataclass(slots=True)
class Sprung:
    """A body was launched by a spring. `by` is the spring's entity, or 0 for a tile."""

    entity: "Entity"
    by: "Entity"


@final
@dataclass(slots=True)
class Impact:
    """The rigid body `entity` hit `other`, which is 0 for terrain, at `x`, `y`. Two rigid bodies get one event.

    They met at `speed` pixels a second, and `entity` was pushed along the normal by `impulse`: mass times speed.
    Triggers and damage count it as a touch, though the two may have bounced apart by the end of the tick.
    """

    entity: "Entity"
    other: "Entity"
    x: float
    y: float
    normal_x: float
    normal_y: float
    speed: float
    impulse: float


@final
@dataclass(slots=True)
class LeftLevel:
    """A body is now wholly outside the level, past its "left", "right", "bottom" or "top" `side`."""

    entity: "Entity"
    side: str


@final
@dataclass(slots=True)
class Touching:
    """Resource: the (trigger, other) pairs that touched at the end of the last tick, in order."""

    pairs: list[tuple[int, int]] = field(default_factory=list)


native_dataclasses(TriggerEntered, TriggerStayed, TriggerExited, Crushed, Sprung, Impact, LeftLevel, Touching)
