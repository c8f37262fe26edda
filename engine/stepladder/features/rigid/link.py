"""Link: a joint as the solver sees it, which is a point that two bodies share, or rows of one dimension, or both."""

from math import inf, sqrt
from typing import Final, final

from stepladder.features.rigid.solver_body import Softness, SolverBody
from stepladder.math.trigonometry import cos, sin

# What a row measures: the bodies' angle, clockwise; or the way from one anchor to the other, whole or on an axis.
ANGLE: Final = 0
LENGTH: Final = 1
ALONG: Final = 2
ACROSS: Final = 3

UNLIMITED: Final[float] = inf


@final
class Row:
    """Holds a measure at `target`, or with a `sign` on one side of it. A motor drives it at the speed `target`."""

    def __init__(self, measure: int, target: float, soft: Softness | None, is_spring: bool, sign: float) -> None:
        self.measure = measure
        self.target = target
        self.soft = soft  # None for a motor
        self.is_spring = is_spring
        self.is_limit = sign != 0.0
        self.sign = sign or 1.0
        self.least = 0.0 if self.is_limit else -UNLIMITED
        self.most = UNLIMITED
        self.impulse = 0.0
        self.error = 0.0
        self.x = 0.0
        self.y = 0.0
        self.arm_a = 0.0
        self.arm_b = 0.0

    def apply(self, a: SolverBody, b: SolverBody, impulse: float) -> None:
        a.push(-impulse * self.x, -impulse * self.y, -impulse * self.arm_a)
        b.push(impulse * self.x, impulse * self.y, impulse * self.arm_b)

    def solve(self, a: SolverBody, b: SolverBody, rate: float, relaxing: bool) -> None:
        give = (a.inverse_mass + b.inverse_mass) * (self.x * self.x + self.y * self.y)
        give += a.inverse_inertia * self.arm_a * self.arm_a + b.inverse_inertia * self.arm_b * self.arm_b
        if give == 0.0:
            return
        speed = (b.vx - a.vx) * self.x + (b.vy - a.vy) * self.y + b.spin * self.arm_b - a.spin * self.arm_a
        soft, old = self.soft, self.impulse
        if soft is None:
            new = old - (speed - self.target) / give
        elif self.is_limit and self.error > 0.0:
            new = old - (speed + self.error * rate) / give
        elif relaxing and not self.is_spring:
            new = old - speed / give
        else:
            new = soft.share * (old - (speed + self.error * soft.rate) / give)
        self.impulse = min(max(new, self.least), self.most)
        self.apply(a, b, self.impulse - old)


@final
class Link:
    """The anchors are in each body's own frame, from its centre of mass. So is the axis, in that of `a`."""

    def __init__(self, a: SolverBody, b: SolverBody, frame: tuple[float, ...]) -> None:
        self.a = a
        self.b = b
        self._anchor_ax = frame[0] - a.local_x
        self._anchor_ay = frame[1] - a.local_y
        self._anchor_bx = frame[2] - b.local_x
        self._anchor_by = frame[3] - b.local_y
        self._rest_angle = frame[4] - frame[5]
        self.axis_x = 0.0
        self.axis_y = 1.0
        self.rows: list[Row] = []
        self.pin: Softness | None = None  # of the shared point, if there is one
        self.is_spring = False
        self.most = UNLIMITED
        self.impulse_x = 0.0
        self.impulse_y = 0.0
        self.total_x = 0.0  # the impulses of the whole step
        self.total_y = 0.0
        self.total_twist = 0.0
        # The anchors from the centres of mass, and the way from one to the other, as they are now.
        self.ax = 0.0
        self.ay = 0.0
        self.bx = 0.0
        self.by = 0.0
        self._gap_x = 0.0
        self._gap_y = 0.0

    def update(self) -> None:
        """Measure again, as the bodies have moved."""
        a, b = self.a, self.b
        cosine, sine = _rotation_of(b)
        self.bx = self._anchor_bx * cosine - self._anchor_by * sine
        self.by = self._anchor_bx * sine + self._anchor_by * cosine
        cosine, sine = _rotation_of(a)
        self.ax = self._anchor_ax * cosine - self._anchor_ay * sine
        self.ay = self._anchor_ax * sine + self._anchor_ay * cosine
        self._gap_x = gap_x = (b.x - a.x) + (b.dx - a.dx) + (self.bx - self.ax)
        self._gap_y = gap_y = (b.y - a.y) + (b.dy - a.dy) + (self.by - self.ay)
        for row in self.rows:
            sign = row.sign
            if row.measure == ANGLE:
                row.error = sign * (a.angle + a.turn - b.angle - b.turn - self._rest_angle - row.target)
                row.arm_a = row.arm_b = -sign
                continue
            if row.measure == LENGTH:
                length = sqrt(gap_x * gap_x + gap_y * gap_y)
                x, y = (gap_x / length, gap_y / length) if length > 1e-9 else (0.0, -1.0)
            else:
                x, y = self.axis_x * cosine - self.axis_y * sine, self.axis_x * sine + self.axis_y * cosine
                x, y = (x, y) if row.measure == ALONG else (y, -x)
            row.error = sign * (gap_x * x + gap_y * y - row.target)
            row.x, row.y = sign * x, sign * y
            row.arm_a = (self.ax + gap_x) * row.y - (self.ay + gap_y) * row.x
            row.arm_b = self.bx * row.y - self.by * row.x

    def warm_start(self) -> None:
        for row in self.rows:
            row.apply(self.a, self.b, row.impulse)
        if self.pin is not None:
            self._pull(self.impulse_x, self.impulse_y)

    def solve(self, rate: float, relaxing: bool) -> None:
        for row in self.rows:
            row.solve(self.a, self.b, rate, relaxing)
        if self.pin is not None:
            self._solve_pin(self.pin, relaxing and not self.is_spring)
        if relaxing:
            self.total_x += self.impulse_x
            self.total_y += self.impulse_y
            for row in self.rows:
                self.total_x += row.impulse * row.x
                self.total_y += row.impulse * row.y
                self.total_twist += row.impulse * row.sign if row.measure == ANGLE else 0.0

    def _solve_pin(self, soft: Softness, is_rigid: bool) -> None:
        """Both directions at once, by the inverse of their two by two mass matrix."""
        a, b, ax, ay, bx, by = self.a, self.b, self.ax, self.ay, self.bx, self.by
        vx, vy = b.vx - b.spin * by - a.vx + a.spin * ay, b.vy + b.spin * bx - a.vy - a.spin * ax
        share = 1.0
        if not is_rigid:
            vx, vy, share = vx + soft.rate * self._gap_x, vy + soft.rate * self._gap_y, soft.share
        xx = a.inverse_mass + b.inverse_mass + a.inverse_inertia * ay * ay + b.inverse_inertia * by * by
        yy = a.inverse_mass + b.inverse_mass + a.inverse_inertia * ax * ax + b.inverse_inertia * bx * bx
        xy = -a.inverse_inertia * ax * ay - b.inverse_inertia * bx * by
        scale = share / (xx * yy - xy * xy)
        x = share * self.impulse_x - scale * (yy * vx - xy * vy)
        y = share * self.impulse_y - scale * (xx * vy - xy * vx)
        if x * x + y * y > self.most * self.most:
            scale = self.most / sqrt(x * x + y * y)
            x, y = x * scale, y * scale
        self._pull(x - self.impulse_x, y - self.impulse_y)
        self.impulse_x, self.impulse_y = x, y

    def _pull(self, x: float, y: float) -> None:
        self.a.push(-x, -y, self.ay * x - self.ax * y)
        self.b.push(x, y, self.bx * y - self.by * x)

    def resume(self, forces: tuple[float, ...], seconds: float) -> None:
        """Take up the forces of the last step, unless the joint was built differently then."""
        if len(forces) == 2 + len(self.rows):
            self.impulse_x, self.impulse_y = forces[0] * seconds, forces[1] * seconds
            for index, row in enumerate(self.rows):
                row.impulse = min(max(forces[2 + index] * seconds, row.least), row.most)

    def forces(self, rate: float) -> tuple[float, ...]:
        impulses = [self.impulse_x, self.impulse_y, *[row.impulse for row in self.rows]]
        return tuple([impulse * rate + 0.0 for impulse in impulses])


def _rotation_of(body: SolverBody) -> tuple[float, float]:
    if body.turn == 0.0:
        return body.cosine, body.sine
    return cos(body.angle + body.turn), sin(body.angle + body.turn)
