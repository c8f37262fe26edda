"""Portable maths: functions that give the same bits on every platform, so that a replay works on any machine.

The standard library's `sin` and the like come from the platform's C library, and their last bits vary. Angles here are
in radians, anticlockwise from the right. The standard `pi`, `tau`, `sqrt`, `radians` and `degrees` are portable
already, and can be imported from here too.

`sin`, `cos`, `tan`, `atan2`, `exp`, `log` and `pow` agree with the standard ones to one part in 10**14, for arguments
of any size, and treat infinities, NaN and errors as they do. They are plain Python, so a call takes microseconds.
"""

from math import degrees as degrees, pi as pi, radians as radians, sqrt as sqrt, tau as tau

from stepladder.math.exponential import exp, log, pow
from stepladder.math.geometry import (
    angle_difference,
    angle_to,
    clamp,
    distance,
    length,
    lerp,
    move_point_toward,
    move_toward,
    normalize,
    rotate,
    rotate_toward,
)
from stepladder.math.trigonometry import atan2, cos, cos_sin_degrees, sin, tan

__all__ = [
    "angle_difference",
    "angle_to",
    "atan2",
    "clamp",
    "cos",
    "cos_sin_degrees",
    "distance",
    "exp",
    "length",
    "lerp",
    "log",
    "move_point_toward",
    "move_toward",
    "normalize",
    "pow",
    "rotate",
    "rotate_toward",
    "sin",
    "tan",
]
