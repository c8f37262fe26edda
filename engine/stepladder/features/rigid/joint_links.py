"""Says what each kind of joint is made of, in the solver's terms."""

from math import pi
from typing import Final, final

from stepladder.features.rigid.joints import DistanceJoint, Joint, MouseJoint, PinJoint, WeldJoint, WheelJoint
from stepladder.features.rigid.link import ACROSS, ALONG, ANGLE, LENGTH, Link, Row
from stepladder.features.rigid.solver_body import Softness, SolverBody
from stepladder.math.trigonometry import cos, sin

_PER_DEGREE: Final = pi / 180.0
_MOUSE_ACCELERATION: Final = 45_000.0  # pixels a second², which is fifty times the usual gravity


@final
class LinkBuilder:
    """For substeps of `seconds`, in which what is meant to be rigid has the softness `stiff`."""

    def __init__(self, seconds: float, stiff: Softness) -> None:
        self._seconds = seconds
        self._stiff = stiff

    def build(self, joint: Joint, a: SolverBody, b: SolverBody) -> Link:
        link = Link(a, b, joint.frame)
        if isinstance(joint, PinJoint):
            link.pin = self._stiff
            self._motor(link, ANGLE, joint.motor_speed, joint.motor_torque, _PER_DEGREE)
            self._limits(link, ANGLE, joint.min_angle, joint.max_angle, _PER_DEGREE)
        elif isinstance(joint, DistanceJoint):
            self._distance(link, joint)
        elif isinstance(joint, WeldJoint):
            link.pin = self._stiff
            self._hold(link, ANGLE, 0.0, joint.frequency, joint.damping_ratio, 0.0)
        elif isinstance(joint, WheelJoint):
            angle = -joint.axis * _PER_DEGREE - joint.frame[4]
            link.axis_x, link.axis_y = -sin(angle), cos(angle)
            self._motor(link, ANGLE, joint.motor_speed, joint.motor_torque, _PER_DEGREE)
            self._hold(link, ALONG, 0.0, joint.frequency, joint.damping_ratio, 0.0)
            self._limits(link, ALONG, joint.min_travel, joint.max_travel, 1.0)
            self._hold(link, ACROSS, 0.0, 0.0, 0.0, 0.0)
        elif isinstance(joint, MouseJoint):
            link.pin, link.is_spring = Softness(joint.frequency, joint.damping_ratio, self._seconds), True
            usual = _MOUSE_ACCELERATION / (a.inverse_mass + b.inverse_mass)
            link.most = (usual if joint.max_force is None else float(joint.max_force)) * self._seconds
        link.resume(joint.forces, self._seconds)
        link.update()
        return link

    def _distance(self, link: Link, joint: DistanceJoint) -> None:
        if joint.motor_speed is None:
            length = joint.frame[6] if joint.length is None else float(joint.length)
            self._hold(link, LENGTH, length, joint.frequency, joint.damping_ratio, -1.0 if joint.rope else 0.0)
        else:
            self._motor(link, LENGTH, joint.motor_speed, joint.motor_force, 1.0)
            if joint.rope:
                link.rows[0].most = 0.0
        if joint.motor_speed is not None or joint.frequency > 0.0:
            self._limits(link, LENGTH, joint.min_length, joint.max_length, 1.0)

    def _hold(self, link: Link, measure: int, at: float, frequency: float, damping_ratio: float, sign: float) -> None:
        soft = Softness(frequency, damping_ratio, self._seconds) if frequency > 0.0 else self._stiff
        link.rows.append(Row(measure, at, soft, frequency > 0.0, sign))

    def _limits(self, link: Link, measure: int, least: float | None, most: float | None, unit: float) -> None:
        if least is not None:
            self._hold(link, measure, least * unit, 0.0, 0.0, 1.0)
        if most is not None:
            self._hold(link, measure, most * unit, 0.0, 0.0, -1.0)

    def _motor(self, link: Link, measure: int, speed: float | None, strength: float, unit: float) -> None:
        if speed is not None:
            row = Row(measure, speed * unit, None, False, 0.0)
            row.least, row.most = -strength * self._seconds, strength * self._seconds
            link.rows.append(row)
