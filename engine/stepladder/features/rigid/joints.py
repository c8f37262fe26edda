"""The joint components."""

from dataclasses import KW_ONLY, dataclass, field
from typing import final

from stepladder.components.motion import Position
from stepladder.core.requirements import requires
from stepladder.core.validators import finite, not_negative, positive


@dataclass(slots=True)
class Joint:
    """What all joints have. A joint ties `body` to `other`, or to the level, at its entity's Position plus the offset.

    Without a `body`, it takes its own entity if that is a RigidBody, or else the bodies that lie under that point.
    The two pass through each other unless they `collide`. `force` is the pull on it in the last tick. It snaps when
    that passes `break_force`, or when its twist passes `break_torque`.
    """

    body: int = 0
    other: int = 0
    _: KW_ONLY
    offset_x: float = 0.0
    offset_y: float = 0.0
    collide: bool = False
    break_force: float | None = None
    break_torque: float | None = None
    force: float = field(default=0.0, init=False)
    # The two that it was fastened to; and its anchor on `other`, its anchor on `body`, their angles and their distance.
    fastened: tuple[int, ...] = field(default=(), init=False, repr=False)
    frame: tuple[float, ...] = field(default=(), init=False, repr=False)
    forces: tuple[float, ...] = field(default=(), init=False, repr=False)  # for warm starting
    on_level: bool = field(default=False, init=False, repr=False)  # whether its first anchor is a point of the level

    def __shift__(self, x: float, y: float) -> None:
        if self.on_level:
            self.frame = (self.frame[0] + x, self.frame[1] + y, *self.frame[2:])

    def __ties__(self) -> tuple[int, ...]:
        return self.body, self.other

    def __validate__(self) -> None:
        for name in ("body", "other"):
            if type(entity := getattr(self, name)) is not int or entity < 0:
                raise ValueError(f"{name} is {entity!r}; it must be an entity, the int that spawn returned, or 0")
        if self.body and self.body == self.other:
            raise ValueError(f"body and other are both {self.body}; for a joint to the level, leave other out")
        for names, check in _CHECKS:
            for name in names:
                if (value := getattr(self, name, None)) is not None:
                    check(name, value)
        for low, high in (("min_angle", "max_angle"), ("min_length", "max_length"), ("min_travel", "max_travel")):
            least, most = getattr(self, low, None), getattr(self, high, None)
            if least is not None and most is not None and least > most:
                raise ValueError(f"{low} is {least:g}; it must not be above {high}, which is {most:g}")


_CHECKS = (
    (("offset_x", "offset_y", "min_angle", "max_angle", "min_travel", "max_travel", "motor_speed", "axis"), finite),
    (("length", "min_length", "max_length", "frequency", "damping_ratio", "motor_torque", "motor_force"), not_negative),
    (("break_force", "break_torque", "max_force"), positive),
)


@final
@requires(Position)
@dataclass(slots=True, kw_only=True)
class PinJoint(Joint):
    """A hinge. Its angle is how far `body` has turned clockwise against `other`, in degrees, since it was made.

    With a `motor_speed` in degrees a second, it turns with up to `motor_torque`. A speed of 0 is a brake.
    """

    min_angle: float | None = None
    max_angle: float | None = None
    motor_speed: float | None = None
    motor_torque: float = 1_000_000.0


@final
@requires(Position)
@dataclass(slots=True, kw_only=True)
class DistanceJoint(Joint):
    """A rod from the joint's point to the Position of `body`, plus the `body_offset`. As a `rope`, it only pulls.

    Without a `length`, it is as long as when it was made. With a `frequency` in swings a second, it is a spring, which
    a `damping_ratio` of 1 stops from swinging. With a `motor_speed` in pixels a second, it is a winch of up to
    `motor_force`. A spring or a winch stays between `min_length` and `max_length`.
    """

    collide: bool = True
    body_offset_x: float = 0.0
    body_offset_y: float = 0.0
    length: float | None = None
    rope: bool = False
    frequency: float = 0.0
    damping_ratio: float = 0.0
    min_length: float | None = None
    max_length: float | None = None
    motor_speed: float | None = None
    motor_force: float = 100_000.0


@final
@requires(Position)
@dataclass(slots=True, kw_only=True)
class WeldJoint(Joint):
    """Glue. With a `frequency` in swings a second, it bends and springs back."""

    frequency: float = 0.0
    damping_ratio: float = 0.7


@final
@requires(Position)
@dataclass(slots=True, kw_only=True)
class WheelJoint(Joint):
    """An axle on a spring: the wheel `body` turns freely, and slides along an `axis` that is fixed to `other`.

    The axis is in degrees clockwise from up, and the wheel travels between `min_travel` and `max_travel` pixels along
    it. A `frequency` of 0 takes the spring away. The motor is as a PinJoint's.
    """

    axis: float = 0.0
    frequency: float = 8.0
    damping_ratio: float = 0.7
    min_travel: float | None = None
    max_travel: float | None = None
    motor_speed: float | None = None
    motor_torque: float = 1_000_000.0


@final
@requires(Position)
@dataclass(slots=True, kw_only=True)
class MouseJoint(Joint):
    """Drags `body` by the point where it was made, towards wherever its entity's Position is put.

    It pulls as a spring of `frequency` does, with up to `max_force`: by default, about fifty times the body's weight.
    One that finds no body under it is despawned.
    """

    frequency: float = 5.0
    damping_ratio: float = 0.7
    max_force: float | None = None


JOINTS: tuple[type[Joint], ...] = (PinJoint, DistanceJoint, WeldJoint, WheelJoint, MouseJoint)
