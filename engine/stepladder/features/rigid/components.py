"""The RigidBody component, its events, and the resources of the plugin."""

from dataclasses import dataclass, field
from typing import Any, TypeAlias, final

from stepladder.components.collision import Collider, Mask, check_mask
from stepladder.components.field_types import Entity, LooseBool, LooseInt
from stepladder.components.motion import Position, Velocity
from stepladder.core.build_parity import native_dataclasses
from stepladder.core.given_fields import note_restated
from stepladder.core.requirements import requires
from stepladder.core.state_types import CACHE
from stepladder.core.validators import finite, fraction, not_negative, positive

_Mass: TypeAlias = float | None
Note: TypeAlias = tuple[Any, ...]
_Notes: TypeAlias = dict[int, Note]


@final
@dataclass(slots=True)
class RigidBody:
    """Tumbles, rolls and stacks in the shape of its Collider, and of the Colliders that are Attached to it.

    `angle` is in degrees, clockwise, and `angular_velocity` in degrees a second. Without a `mass`, it weighs `density`
    for each 16 by 16 pixels. It slides down a slope whose rise per pixel is above its `friction`, and keeps the share
    `bounce` of its speed in a hit. `damping` and `angular_damping` slow it down: at 1, to a third in about a second.
    `mask` lists the layers that it meets, where the level's tiles are "terrain"; None is all of them.

    A `kinematic` body goes by its Velocity and `angular_velocity` whatever is in its way. One that has lain still is
    `asleep`, and costs almost nothing until it is touched or changed.
    """

    angle: float = 0.0
    angular_velocity: float = 0.0
    mass: "_Mass" = None
    density: float = 1.0
    friction: float = 0.6
    bounce: float = 0.0
    damping: float = 0.0
    angular_damping: float = 0.0
    mask: "Mask" = None
    fixed_rotation: "LooseBool" = False
    kinematic: "LooseBool" = False
    can_sleep: "LooseBool" = True
    asleep: bool = field(default=False, init=False)
    # What acts on it in the coming step. `gravity` is an acceleration, upward.
    force_x: float = field(default=0.0, init=False, repr=False)
    force_y: float = field(default=0.0, init=False, repr=False)
    torque: float = field(default=0.0, init=False, repr=False)
    gravity: float = field(default=0.0, init=False, repr=False)
    # Where the last step left it, which tells whether the game has moved it since.
    placed: bool = field(default=False, init=False, repr=False)
    last_x: float = field(default=0.0, init=False, repr=False)
    last_y: float = field(default=0.0, init=False, repr=False)
    last_angle: float = field(default=0.0, init=False, repr=False)
    outside: str = field(default="", init=False, repr=False)
    rest_time: float = field(default=0.0, init=False, repr=False)
    # While it sleeps: its island's first entity, how many sleep there, and what it was like as it fell asleep.
    island: int = field(default=0, init=False, repr=False)
    island_size: int = field(default=0, init=False, repr=False)
    note: "Note" = field(default=(), init=False, repr=False)
    contacts: bytes = field(default=b"", init=False, repr=False)  # see RECORD in contact.py
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        finite("angle", self.angle)
        finite("angular_velocity", self.angular_velocity)
        if self.mass is not None:
            positive("mass", self.mass)
        positive("density", self.density)
        not_negative("friction", self.friction)
        fraction("bounce", self.bounce)
        not_negative("damping", self.damping)
        not_negative("angular_damping", self.angular_damping)
        check_mask(self.mask)

    def __shift__(self, x: float, y: float) -> None:
        self.last_x += x
        self.last_y += y


@final
@dataclass(slots=True)
class RigidSettings:
    """The table `[rigid]` of game.toml.

    A sixtieth of a second is solved in `substeps` steps: more are stiffer, for heavy loads, and fewer are quicker.
    A tall stack gets more by itself. Among rigid bodies, a hero or any other Body weighs as one of `character_density`
    would.

    While a tall stack is awake, a tick takes up to eight times the substeps. A body with corners turns by at most 45°
    in a tick.
    """

    substeps: "LooseInt" = 8
    character_density: float = 3.0

    def __post_init__(self) -> None:
        if type(self.substeps) is not int or not 1 <= self.substeps <= 256:
            raise ValueError(f"substeps is {self.substeps!r}; it must be a whole number from 1 to 256")
        positive("character_density", self.character_density)


@final
@dataclass(slots=True)
class RigidMemory:
    """Resource: the terrain's digest, the solids and the joints as the last step saw them. A change wakes bodies.

    `extra_rounds` is how many more times the substeps are taken, for the sake of a tall stack.
    """

    terrain: str = ""
    extra_rounds: int = 0
    solids: "_Notes" = field(default_factory=dict)
    joints: "_Notes" = field(default_factory=dict)
    scene: "Any" = field(default=None, init=False, repr=False, compare=False, metadata=CACHE)


@final
@dataclass(slots=True)
class ContactStarted:
    """The rigid body `entity` began to touch `other`, which is 0 for terrain. Two rigid bodies get one event."""

    entity: "Entity"
    other: "Entity"


@final
@dataclass(slots=True)
class ContactEnded:
    """The two of a ContactStarted have parted. It is not sent for one that was despawned."""

    entity: "Entity"
    other: "Entity"


@final
@dataclass(slots=True)
class JointBroken:
    """The joint of `entity`, between `body` and `other`, snapped at `x`, `y`. It is gone."""

    entity: "Entity"
    body: "Entity"
    other: "Entity"
    x: float
    y: float


requires(Position, Velocity, Collider)(RigidBody)


native_dataclasses(RigidBody, RigidSettings, RigidMemory, ContactStarted, ContactEnded, JointBroken)
note_restated(RigidBody)
