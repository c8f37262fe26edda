"""A body as the solver sees it, and the soft constraint. Here angles are in radians, anticlockwise."""

from collections.abc import Sequence
from math import pi
from typing import Final, final

DYNAMIC: Final = 0
CHARACTER: Final = 1  # a Body: it has mass, but its own sweep has the last word
KINEMATIC: Final = 2
STATIC: Final = 3  # terrain, or a Solid


@final
class SolverBody:
    """`x`, `y` is its centre of mass as the step begins, and `dx`, `dy` and `turn` are how far it has come since."""

    def __init__(self, entity: int, kind: int) -> None:
        self.awake = False  # whether forces move it in this step
        self.vx = 0.0
        self.vy = 0.0
        self.spin = 0.0
        self.inverse_mass = 0.0
        self.inverse_inertia = 0.0
        self.dx = 0.0
        self.dy = 0.0
        self.turn = 0.0
        self.ax = 0.0
        self.ay = 0.0
        self.spin_gain = 0.0
        self.damping = 0.0
        self.spin_damping = 0.0
        self.entity = entity
        self.kind = kind
        self.x = 0.0
        self.y = 0.0
        self.angle = 0.0
        self.cosine = 1.0
        self.sine = 0.0
        self.local_x = 0.0  # the centre of mass from the Position, before turning
        self.local_y = 0.0
        self.slack = 0.0  # pixels by which turning and forces may take its outline off a straight path
        self.friction = 1.0
        self.bounce = 0.0
        self.walk = 0.0  # a character's own speed over its floor
        self.falls = False  # whether a character has floors
        self.is_crate = False  # a character that is Solid, and has friction on every side
        self.dropping = False
        self.mask: Sequence[str] | None = None
        self.joined: list[int] | None = None  # the entities that it passes through
        self.is_hook = False  # whether it only stands for what a joint hangs from
        self.restless = False  # whether something keeps it from sleeping
        self.parent: SolverBody | None = None  # towards the root of its island

    def accelerate(self, seconds: float) -> None:
        self.vx += self.ax * seconds
        self.vy += self.ay * seconds
        self.spin += self.spin_gain * seconds
        if self.damping > 0.0:
            kept = 1.0 / (1.0 + self.damping * seconds)
            self.vx *= kept
            self.vy *= kept
        if self.spin_damping > 0.0:
            self.spin /= 1.0 + self.spin_damping * seconds

    def advance(self, seconds: float) -> None:
        self.dx += self.vx * seconds
        self.dy += self.vy * seconds
        self.turn += self.spin * seconds

    def push(self, x: float, y: float, moment: float) -> None:
        """Apply an impulse, and its moment about the centre of mass."""
        if self.awake:
            self.vx += x * self.inverse_mass
            self.vy += y * self.inverse_mass
            self.spin += moment * self.inverse_inertia

    def meets(self, other: "SolverBody", layer: str) -> bool:
        return (self.mask is None or layer in self.mask) and (self.joined is None or other.entity not in self.joined)


@final
class Softness:
    """A constraint as a damped spring, stepped implicitly. Its stiffness grows with the masses that it holds."""

    def __init__(self, frequency: float, damping_ratio: float, seconds: float) -> None:
        omega = 2.0 * pi * frequency
        drag = 2.0 * damping_ratio + seconds * omega
        stiffness = seconds * omega * drag
        self.rate = omega / drag if drag > 0.0 else 0.0  # the speed that is asked for, per unit of error
        self.share = stiffness / (1.0 + stiffness)  # of the impulse that a rigid constraint would have
