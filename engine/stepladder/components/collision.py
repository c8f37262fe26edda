"""Collision components: colliders, bodies, solids and triggers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Final, Literal, TypeAlias, final

from stepladder.components.field_types import LooseBool, OptionalFloat
from stepladder.components.motion import Position, Velocity
from stepladder.core.build_parity import native_dataclasses
from stepladder.core.errors import StepladderError
from stepladder.core.given_fields import note_restated
from stepladder.core.requirements import requires
from stepladder.core.state_types import CACHE, SINCE_FORMAT_3
from stepladder.core.validators import finite, fraction, not_negative, positive
from stepladder.math.polygons import convex_parts

# mypyc keeps a field's annotation only if it is a plain class or a quoted name, and prefabs are checked against it.
Mask: TypeAlias = Sequence[str] | None
ColliderShape: TypeAlias = Literal["box", "circle", "polygon"]
Points: TypeAlias = Sequence[tuple[float, float]]

TERRAIN: Final = "terrain"
"""The layer that the level's own tiles are on."""


def check_layer(layer: object) -> None:
    if not isinstance(layer, str):
        raise ValueError(f'layer is {layer!r}; it must be a name, as in layer="enemy"')


def check_mask(mask: object) -> None:
    if isinstance(mask, str):
        raise ValueError(f'mask is "{mask}"; it must be a list of layers, as in mask=["{mask}"]')


def check_shape(shape: object, points: Any) -> None:
    if shape not in ("box", "circle", "polygon"):
        raise ValueError(f'shape is {shape!r}; it must be "box", "circle" or "polygon"')
    if points:
        if shape != "polygon":
            raise ValueError(f'it has points, but its shape is "{shape}"; write shape="polygon"')
        convex_parts(points)


@final
@dataclass(slots=True)
class Collider:
    """A box, a circle or a polygon around the Position, on a named `layer`.

    Alone, it can be found by triggers and queries. Add `Body`, `Solid` or `Trigger` to make it move, block or detect.

    The box is `width` by `height` pixels, and a "circle" fills it, as an ellipse if they differ. A "polygon" has its
    corners in `points`, in pixels from the Position, or else is the box. A polygon or an ellipse turns and flips with
    the entity's Sprite or Shape. An `angle`, in degrees clockwise, turns any shape in place of that.

    Triggers, damage, projectiles and queries go by the shape. A Body moves, and a Solid stops it, as the upright box.

    A shape is swept along its path at the angle that it has at the end of the tick.

    A change of size takes effect in the next collision phase. A body on a floor keeps its feet there, and so does a
    Sprite that stands on it. One in the air grows around its centre, and is pushed away from any wall that it meets. A
    Solid that grows pushes bodies out of its way. With no room to grow, it sends one Crushed, and collides at its old
    size until there is room.
    """

    width: float
    height: float
    layer: str = "default"
    shape: "ColliderShape" = "box"
    points: "Points" = ()
    angle: "OptionalFloat" = None
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        not_negative("width", self.width)
        not_negative("height", self.height)
        check_layer(self.layer)
        if self.shape != "box" or self.points:
            check_shape(self.shape, self.points)
        if self.angle is not None:
            finite("angle", self.angle)


@final
@dataclass(slots=True)
class Body:
    """Moves by its Velocity and is stopped by terrain and by Solids, though not by other bodies.

    `bounce` is the share of its speed that it keeps after a hit, from 0 to 1. `mask` lists the layers that stop
    it, where the level's tiles are "terrain"; None is all of them. While `dropping`, it falls through one-ways.

    The rest is set by collision on each tick. `wall` is -1 for a wall on the left and 1 for one on the right.
    The `..._entity` fields say what was touched, and are 0 for terrain. Of the floor, `floor_slope` is the rise
    per pixel to the right, `floor_speed_x` and `floor_speed_y` are in pixels a second, and `floor_tile` is the
    name of its TileKind.

    Inside a wall, it is pushed out by the shortest way. On a slope, it rests on the highest point beneath it.
    """

    bounce: float = 0.0
    mask: "Mask" = None
    dropping: "LooseBool" = False
    corner_slack: float = field(default=0.0, init=False, repr=False)
    on_floor: bool = field(default=False, init=False)
    on_ceiling: bool = field(default=False, init=False)
    wall: int = field(default=0, init=False)
    floor_entity: int = field(default=0, init=False)
    ceiling_entity: int = field(default=0, init=False)
    wall_entity: int = field(default=0, init=False)
    floor_tile: str = field(default="", init=False, repr=False)
    floor_one_way: bool = field(default=False, init=False, repr=False)
    floor_slope: float = field(default=0.0, init=False, repr=False)
    floor_friction: float = field(default=1.0, init=False, repr=False)
    floor_conveyor: float = field(default=0.0, init=False, repr=False)
    floor_speed_x: float = field(default=0.0, init=False, repr=False)
    floor_speed_y: float = field(default=0.0, init=False, repr=False)
    crushed: bool = field(default=False, init=False, repr=False)
    outside: str = field(default="", init=False, repr=False)
    fitted_width: float = field(default=-1.0, init=False, repr=False, compare=False, metadata=SINCE_FORMAT_3)
    fitted_height: float = field(default=-1.0, init=False, repr=False, compare=False, metadata=SINCE_FORMAT_3)
    cramped_tick: int = field(default=-1, init=False, repr=False, compare=False, metadata=SINCE_FORMAT_3)
    surroundings: "Any" = field(default=None, init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        fraction("bounce", self.bounce)
        check_mask(self.mask)


@final
@dataclass(slots=True)
class Solid:
    """Stops bodies: from every side or, if `one_way`, only from above.

    With a Velocity it is a moving platform, which carries, pushes and crushes. With a Body it is a crate.
    """

    one_way: "LooseBool" = False
    fitted_width: float = field(default=-1.0, init=False, repr=False, compare=False, metadata=SINCE_FORMAT_3)
    fitted_height: float = field(default=-1.0, init=False, repr=False, compare=False, metadata=SINCE_FORMAT_3)
    cramped_tick: int = field(default=-1, init=False, repr=False, compare=False, metadata=SINCE_FORMAT_3)
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)


@final
@dataclass(slots=True)
class Surface:
    """Makes a Solid's top slippery, a conveyor belt or a spring.

    `friction` scales a walker's grip: 1 is normal and 0.1 is ice. `conveyor` carries bodies to the right, and
    `spring` launches them upward, both in pixels a second.
    """

    friction: float = 1.0
    conveyor: float = 0.0
    spring: float = 0.0
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        not_negative("friction", self.friction)
        finite("conveyor", self.conveyor)
        not_negative("spring", self.spring)


@final
@dataclass(slots=True)
class Pushable:
    """A crate that bodies can push along at `speed` pixels a second. `pushed` says whether one is.

    A row of crates goes at the speed of its slowest.
    """

    speed: float = 50.0
    pushed: bool = field(default=False, init=False)
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        positive("speed", self.speed)


@final
@dataclass(slots=True)
class Trigger:
    """Reports the colliders that touch this one, by events. `mask` lists the layers to notice; None is all.

    The level's solid tiles are noticed only if the mask names "terrain", and are reported as entity 0.
    """

    mask: "Mask" = None
    restated: "Any" = field(default=(), init=False, repr=False, compare=False, metadata=CACHE)

    def __validate__(self) -> None:
        check_mask(self.mask)


def _check_third_argument(collider: Collider, keywords: Any) -> None:
    name = collider.layer
    if name in ("circle", "polygon") and collider.shape == "box" and "shape" not in keywords:
        call = f"Collider({collider.width:g}, {collider.height:g}"
        fix = f'write {call}, shape="{name}"), or layer="{name}" for a layer of that name'
        raise StepladderError(f"a Collider's third argument is its layer; {fix}")


requires(Position)(Collider)
requires(Position, Velocity, Collider)(Body)
requires(Position, Collider)(Solid)
requires(Solid)(Surface)
requires(Body, Solid)(Pushable)
requires(Position, Collider)(Trigger)


native_dataclasses(Collider, Body, Solid, Surface, Pushable, Trigger)
note_restated(Collider, check=_check_third_argument)
note_restated(Solid)
note_restated(Surface)
note_restated(Pushable)
note_restated(Trigger)
