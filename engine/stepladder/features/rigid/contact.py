"""The contact constraint: it keeps two shapes apart, and gives them friction and bounce."""

from math import sqrt
from struct import Struct
from typing import Any, Final, final

from stepladder.features.rigid.manifold import Manifold
from stepladder.features.rigid.solver_body import Softness, SolverBody

RECORD: Final[Any] = Struct("<qII?ddddd")
"""A contact in `RigidBody.contacts`: the other entity, its part, the body's own part, whether they touch, the normal,
the force along it, the force of friction, and how far along the surface from the centre of mass the force acts."""

OVERLAP: Final = 0.01
"""Pixels by which touching shapes are let overlap, so that triggers and damage see the touch."""

IMPACT_SPEED: Final = 30.0
"""Pixels a second. What meets more slowly neither bounces nor makes an Impact."""

_MAX_PUSH_SPEED: Final = 120.0  # pixels a second at which shapes that overlap are moved apart
_TOUCH_GAP: Final = 0.1  # pixels that shapes which have touched must part by
_SETTLED_SPEED: Final = 3.0  # pixels a second
_MAX_ROUNDS: Final = 5
_NOBODY: Final = SolverBody(0, 0)


@final
class Contact:
    """Between the body `b`, which owns it, and `a`. The normal points at `b`, and the tangent is clockwise of it.

    It has one point or two. They are fields and not objects, and what the solver reads comes first, because a large
    pile is limited by memory. An arm is the lever of the normal, or of the tangent, about a body's centre of mass.
    """

    def __init__(self, other: int, part: int) -> None:
        self.a = _NOBODY
        self.b = _NOBODY
        self.has_two = False
        self.is_hit = False
        self.normal_x = 0.0
        self.normal_y = 0.0
        self.impulse1 = 0.0
        self.impulse2 = 0.0
        self.tangent_impulse = 0.0
        self.arm_a1 = 0.0
        self.arm_b1 = 0.0
        self.arm_a2 = 0.0
        self.arm_b2 = 0.0
        self.tangent_a = 0.0
        self.tangent_b = 0.0
        self.separation1 = 0.0
        self.separation2 = 0.0
        self.mass1 = 0.0
        self.mass2 = 0.0
        self.tangent_mass = 0.0
        self.friction = 0.0
        self.slide = 0.0  # the speed along the tangent that friction aims for
        self.total1 = 0.0  # the impulse of the whole step
        self.total2 = 0.0
        self.approach1 = 0.0  # the speed at which they meet
        self.approach2 = 0.0
        self.x = 0.0
        self.y = 0.0
        self.bounce = 0.0
        self.launch = 0.0  # the least speed at which they part, for a spring
        self.speed = 0.0
        self.total = 0.0
        # These, and the normal, outlast the step.
        self.other = other
        self.part = part
        self.touching = False
        self.force = 0.0
        self.grip = 0.0
        self.centre = 0.0

    def prepare(self, a: SolverBody, b: SolverBody, manifold: Manifold, seconds: float) -> None:
        """Take up a manifold, for substeps of `seconds`. The last step's force is shared out as on a lever."""
        x, y, self.a, self.b = manifold.normal_x, manifold.normal_y, a, b
        carried = seconds if x * self.normal_x + y * self.normal_y > 0.7 else 0.0
        self.normal_x, self.normal_y, self.x, self.y, self.has_two = x, y, manifold.x1, manifold.y1, manifold.count == 2
        b_x, b_y = b.x + manifold.shift_x, b.y + manifold.shift_y
        more = OVERLAP - manifold.shift_x * x - manifold.shift_y * y
        self.arm_a1, self.arm_b1 = (self.x - a.x) * y - (self.y - a.y) * x, (self.x - b_x) * y - (self.y - b_y) * x
        span = (manifold.x2 - self.x) * y - (manifold.y2 - self.y) * x if self.has_two else 0.0
        self.arm_a2, self.arm_b2 = self.arm_a1 + span, self.arm_b1 + span
        self.separation1 = manifold.separation1 + more
        self.separation2 = manifold.separation2 + more if self.has_two else self.separation1
        self.tangent_a, self.tangent_b = (
            (a.x - self.x) * x + (a.y - self.y) * y,
            (b_x - self.x) * x + (b_y - self.y) * y,
        )
        self.mass1, self.mass2 = self._mass(self.arm_a1, self.arm_b1), self._mass(self.arm_a2, self.arm_b2)
        self.tangent_mass = self._mass(self.tangent_a, self.tangent_b)
        self.approach1 = -self._parting_speed(self.arm_a1, self.arm_b1)
        self.approach2 = -self._parting_speed(self.arm_a2, self.arm_b2)
        self.is_hit = max(self.approach1, self.approach2) > IMPACT_SPEED
        share = min(max((self.centre - self.arm_b1) / span, 0.0), 1.0) if span != 0.0 else 0.0
        self.impulse1, self.impulse2 = self.force * carried * (1.0 - share), self.force * carried * share
        self.tangent_impulse, self.total1, self.total2 = self.grip * carried, 0.0, 0.0

    def _mass(self, arm_a: float, arm_b: float) -> float:
        turning = self.a.inverse_inertia * arm_a * arm_a + self.b.inverse_inertia * arm_b * arm_b
        return 1.0 / (self.a.inverse_mass + self.b.inverse_mass + turning)

    def _parting_speed(self, arm_a: float, arm_b: float) -> float:
        straight = (self.b.vx - self.a.vx) * self.normal_x + (self.b.vy - self.a.vy) * self.normal_y
        return straight + self.b.spin * arm_b - self.a.spin * arm_a

    def _apply(self, first: float, second: float, tangent: float) -> None:
        """Apply impulses at the two points, and one of friction."""
        a, b, normal = self.a, self.b, first + second
        x, y = normal * self.normal_x + tangent * self.normal_y, normal * self.normal_y - tangent * self.normal_x
        b.vx += x * b.inverse_mass
        b.vy += y * b.inverse_mass
        b.spin += (first * self.arm_b1 + second * self.arm_b2 + tangent * self.tangent_b) * b.inverse_inertia
        if a.awake:
            a.vx -= x * a.inverse_mass
            a.vy -= y * a.inverse_mass
            a.spin -= (first * self.arm_a1 + second * self.arm_a2 + tangent * self.tangent_a) * a.inverse_inertia

    def warm_start(self) -> None:
        if self.impulse1 > 0.0 or self.impulse2 > 0.0:
            self._apply(self.impulse1, self.impulse2, self.tangent_impulse)
        else:
            self.tangent_impulse = 0.0

    def solve(self, rate: float, soft: Softness | None) -> None:
        """Sequential impulses, at `rate` substeps a second. Without softness, it takes back the speed of pushing apart.

        In a hit, the points and the friction are solved again until they agree, or it would leave a false bounce.
        """
        rounds = 1
        while (
            self._solve_once(rate, soft) > self.tangent_mass * _SETTLED_SPEED and self.is_hit and rounds < _MAX_ROUNDS
        ):
            rounds += 1
        if soft is None:
            self.total1 += self.impulse1
            self.total2 += self.impulse2

    def _solve_once(self, rate: float, soft: Softness | None) -> float:
        """Returns by how much the later impulses have upset the first."""
        a, b, x, y = self.a, self.b, self.normal_x, self.normal_y
        moved = (b.dx - a.dx) * x + (b.dy - a.dy) * y
        vx, vy, spin_a, spin_b = b.vx - a.vx, b.vy - a.vy, a.spin, b.spin
        parting, old = vx * x + vy * y, self.impulse1
        separation = self.separation1 + moved + b.turn * self.arm_b1 - a.turn * self.arm_a1
        speed = parting + spin_b * self.arm_b1 - spin_a * self.arm_a1
        self.impulse1 = _impulse(old, self.mass1, separation, speed, rate, soft)
        first, second = self.impulse1 - old, 0.0
        spin_a -= first * self.arm_a1 * a.inverse_inertia
        spin_b += first * self.arm_b1 * b.inverse_inertia
        if self.has_two:
            parting, old = parting + first * (a.inverse_mass + b.inverse_mass), self.impulse2
            separation = self.separation2 + moved + b.turn * self.arm_b2 - a.turn * self.arm_a2
            speed = parting + spin_b * self.arm_b2 - spin_a * self.arm_a2
            self.impulse2 = _impulse(old, self.mass2, separation, speed, rate, soft)
            second = self.impulse2 - old
            spin_a -= second * self.arm_a2 * a.inverse_inertia
            spin_b += second * self.arm_b2 * b.inverse_inertia
        load = self.impulse1 + self.impulse2
        if load == 0.0 and first == 0.0 and second == 0.0:
            return 0.0
        old, most = self.tangent_impulse, self.friction * load
        new = old - self.tangent_mass * (
            vx * y - vy * x + spin_b * self.tangent_b - spin_a * self.tangent_a - self.slide
        )
        self.tangent_impulse = new = most if new > most else -most if new < -most else new
        self._apply(first, second, new - old)
        return abs(second) + abs(new - old)

    def finish(self, rate: float) -> None:
        """Sum the step up, and keep its forces for the next."""
        a, b, load = self.a, self.b, self.impulse1 + self.impulse2
        first = self.separation1 + b.turn * self.arm_b1 - a.turn * self.arm_a1
        second = self.separation2 + b.turn * self.arm_b2 - a.turn * self.arm_a2
        gap = min(first, second) + (b.dx - a.dx) * self.normal_x + (b.dy - a.dy) * self.normal_y
        self.total = self.total1 + self.total2
        self.touching = self.total > 0.0 or gap < (_TOUCH_GAP if self.touching else OVERLAP * 0.5)
        self.approach1 = self._speed_on_meeting(self.approach1, self.separation1) if self.total1 > 0.0 else 0.0
        self.approach2 = self._speed_on_meeting(self.approach2, self.separation2) if self.total2 > 0.0 else 0.0
        self.speed = max(self.approach1, self.approach2)
        self.force, self.grip = load * rate, self.tangent_impulse * rate
        self.centre = (self.impulse1 * self.arm_b1 + self.impulse2 * self.arm_b2) / load if load > 0.0 else 0.0

    def _speed_on_meeting(self, approach: float, separation: float) -> float:
        """They went on falling until they met."""
        pull = (self.a.ax - self.b.ax) * self.normal_x + (self.a.ay - self.b.ay) * self.normal_y
        return sqrt(max(approach * approach + 2.0 * pull * max(separation, 0.0), 0.0)) if approach > 0.0 else 0.0

    def rebound(self) -> None:
        """Restitution, once the step has brought the two to rest against each other."""
        first = second = 0.0
        for _ in range(_MAX_ROUNDS):
            if self.total1 > 0.0:
                change = max(self.mass1 * self._shortfall(self.approach1, self.arm_a1, self.arm_b1), -first)
                self._apply(change, 0.0, 0.0)
                first += change
            if self.total2 > 0.0:
                change = max(self.mass2 * self._shortfall(self.approach2, self.arm_a2, self.arm_b2), -second)
                self._apply(0.0, change, 0.0)
                second += change
        self.total += first + second

    def _shortfall(self, approach: float, arm_a: float, arm_b: float) -> float:
        return max(self.bounce * approach, self.launch) - self._parting_speed(arm_a, arm_b)

    def pack(self, own_part: int) -> bytes:
        record: bytes = RECORD.pack(
            self.other,
            self.part,
            own_part,
            self.touching,
            self.normal_x,
            self.normal_y,
            self.force,
            self.grip,
            self.centre,
        )
        return record


def _impulse(old: float, mass: float, separation: float, speed: float, rate: float, soft: Softness | None) -> float:
    """The impulse that one point needs."""
    if separation > 0.0:  # speculative: they may close the gap, and no more
        new = 0.0 if soft is None and old == 0.0 else old - mass * (speed + separation * rate)
    elif soft is None:
        new = old - mass * speed
    else:
        push = separation * soft.rate
        new = soft.share * (old - mass * (speed + (push if push > -_MAX_PUSH_SPEED else -_MAX_PUSH_SPEED)))
    return new if new > 0.0 else 0.0


def unpack(packed: bytes) -> list[tuple[int, Contact]]:
    """The contacts in a `RigidBody.contacts`, each after the part of the body that has it."""
    found: list[tuple[int, Contact]] = []
    for other, part, own_part, touching, x, y, force, grip, centre in RECORD.iter_unpack(packed):
        contact = Contact(other, part)
        contact.touching, contact.normal_x, contact.normal_y = touching, x, y
        contact.force, contact.grip, contact.centre = force, grip, centre
        found.append((own_part, contact))
    return found
