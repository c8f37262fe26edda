"""Camera follow: dead zone, look-ahead, smoothing, bounds and screen shake.

The camera moves once a tick and is interpolated like a sprite, so it doesn't depend on the frame rate.
"""

from dataclasses import dataclass, field
from math import ceil, exp, floor, inf, isfinite, sin
from typing import NamedTuple, TypeAlias

from stepladder.components.camera import Camera, Shake
from stepladder.core.errors import StepladderError
from stepladder.scenes.camera.view import View, round_to_pixel

Bounds: TypeAlias = tuple[float, float, float, float]  # left, bottom, right, top

_LOOK_AHEAD_SECONDS = 0.45  # the time constant of the look-ahead's smoothing
_MAX_LOOK_AHEAD = 0.25  # as a fraction of the view
_MAX_FRAME_GAP = 1.0  # seconds between frames; after a longer gap the camera jumps to its target
_SPEED_TOLERANCE = 0.5  # pixels a tick; a smaller difference counts as the same speed


class FollowTarget(NamedTuple):
    """The point that the camera follows, at the latest tick and at the one before."""

    x: float
    y: float
    previous_x: float
    previous_y: float


@dataclass(slots=True)
class _Axis:
    """The camera's motion along one axis. `span` is always the view's size along it."""

    keeps_look_ahead: bool
    target: float = 0.0
    previous_target: float = 0.0
    focus: float = 0.0
    look_ahead: float = 0.0
    centre: float = 0.0
    previous_centre: float = 0.0
    limits: tuple[float, float] | None = None
    allowed: tuple[float, float] = (
        -inf,
        inf,
    )  # what may be shown: the limits and, while it pans to them, the way there

    def set_limits(self, limits: tuple[float, float] | None, level: tuple[float, float] | None, span: float) -> None:
        """A view that is outside its new limits pans to them, but only across the level."""
        self.limits = limits
        if limits is None:
            self.allowed = (-inf, inf)
            return
        level_low, level_high = level or (-inf, inf)
        low = max(min(self.centre, self.previous_centre) - span / 2, self.allowed[0], level_low)
        high = min(max(self.centre, self.previous_centre) + span / 2, self.allowed[1], level_high)
        self.allowed = (min(low, limits[0]), max(high, limits[1]))

    def jump_to(self, target: float, span: float) -> None:
        self.target = self.previous_target = self.focus = target
        self.look_ahead = 0.0
        self.allowed = self.limits or (-inf, inf)
        self.centre = self.previous_centre = self.clamp_to_limits(target, span)

    def step(self, target: float, speed: float, dt: float, span: float, camera: Camera, axis: int) -> None:
        self.target, self.previous_target = target, target - speed * dt
        half_dead_zone = camera.dead_zone[axis] / 2
        self.focus = min(max(self.focus, target - half_dead_zone), target + half_dead_zone)
        if speed or not self.keeps_look_ahead or not camera.look_ahead[axis]:
            wanted = min(max(speed * camera.look_ahead[axis], -span * _MAX_LOOK_AHEAD), span * _MAX_LOOK_AHEAD)
            self.look_ahead = _smooth_towards(self.look_ahead, wanted, dt, _LOOK_AHEAD_SECONDS)
        goal = self.clamp_to_limits(self.focus + self.look_ahead, span)
        self.previous_centre, self.centre = self.centre, _smooth_towards(self.centre, goal, dt, camera.smoothing)

    def keep_near(self, middle: float, slack: float, span: float) -> None:
        """Bring the centre within `slack` of a point, as far as the limits allow."""
        low, high = self.clamp_to_limits(middle - slack, span), self.clamp_to_limits(middle + slack, span)
        self.centre = min(max(self.centre, low), high)

    def clamp_to_limits(self, centre: float, span: float) -> float:
        if self.limits is None:
            return centre
        low, high = self.limits
        return (low + high) / 2 if high - low <= span else min(max(centre, low + span / 2), high - span / 2)

    def fills(self, span: float) -> bool:
        """Whether the view is as long as the area that it must stay in."""
        return abs(self.allowed[1] - self.allowed[0] - span) < 1.0

    def edge(self, alpha: float, span: float, snap: bool, shake: float) -> float:
        """Return the view's left or bottom edge. A shake that would cross a limit is thrown the other way."""
        edge = self._interpolated_edge(alpha, span, snap)
        least, most = self.allowed[0], self.allowed[1] - span
        if most < least:  # the area is smaller than the view, so all of it stays in view
            least, most = most, least
            edge = round_to_pixel((least + most) / 2) if snap else (least + most) / 2
        elif snap and most < inf and ceil(least) <= floor(most):
            least, most = ceil(least), floor(most)
        edge = min(max(edge, least), most)
        edge += shake if least <= edge + shake <= most else -shake
        return min(max(edge, least), most)

    def _interpolated_edge(self, alpha: float, span: float, snap: bool) -> float:
        centre = self.previous_centre + (self.centre - self.previous_centre) * alpha
        if not snap:
            return centre - span / 2
        speed, target_speed = self.centre - self.previous_centre, self.target - self.previous_target
        if abs(speed) <= _SPEED_TOLERANCE or abs(target_speed - speed) >= _SPEED_TOLERANCE:
            return round_to_pixel(centre - span / 2)
        # Round the camera relative to a target at the same speed. Rounded separately, they would jitter by a pixel.
        target = self.previous_target + target_speed * alpha
        return round_to_pixel(target) - round_to_pixel(target - centre + span / 2)


@dataclass(slots=True)
class CameraRig:
    """The moving state of a camera whose viewport is `size` virtual pixels."""

    size: tuple[int, int]
    camera: Camera | None = None
    rewinding: bool = False
    _x: _Axis = field(default_factory=lambda: _Axis(keeps_look_ahead=True))
    _y: _Axis = field(default_factory=lambda: _Axis(keeps_look_ahead=False))
    _zoom: float = 1.0
    _previous_zoom: float = 1.0
    _tick: int | None = None
    _seconds: float = 0.0
    _shakes: list[tuple[Shake, float]] = field(default_factory=list)
    _shake_clock: float = 0.0

    def follow(
        self,
        camera: Camera,
        target: FollowTarget,
        level: Bounds | None,
        tick: int,
        seconds: float,
        spread: tuple[float, float] | None = None,
    ) -> None:
        """Advance the camera to the world's tick and time. During a rewind these go backwards.

        `spread` is the width and height of a group round the target, which the view never lags so far as to lose.
        """
        if not camera.zoom > 0:
            raise StepladderError(f"a Camera's zoom must be above 0, not {camera.zoom}")
        bounds = (camera.bounds or level) if camera.bounded else None
        ticks = 0 if self._tick is None else abs(tick - self._tick)
        elapsed = abs(seconds - self._seconds)
        width, height = self.size[0] / self._zoom, self.size[1] / self._zoom
        self._x.set_limits(bounds and (bounds[0], bounds[2]), level and (level[0], level[2]), width)
        self._y.set_limits(bounds and (bounds[1], bounds[3]), level and (level[1], level[3]), height)
        far = abs(target.x - self._x.target) > width or abs(target.y - self._y.target) > height
        if self._tick is None or far or elapsed > _MAX_FRAME_GAP:
            self._zoom = self._previous_zoom = camera.zoom
            self._x.jump_to(target.x, self.size[0] / camera.zoom)
            self._y.jump_to(target.y, self.size[1] / camera.zoom)
        elif ticks and elapsed:
            self._step_ticks(camera, target, ticks, elapsed / ticks)
            if spread:
                self._keep_in_view(camera, spread)
        if ticks:
            self.rewinding = seconds < self._seconds
        self.camera, self._tick, self._seconds = camera, tick, seconds

    @property
    def target(self) -> tuple[float, float] | None:
        """The point that was last followed, or None before the first frame."""
        return None if self._tick is None else (self._x.target, self._y.target)

    def tallest_view(self, camera: Camera) -> float:
        """The most world pixels that the view can be high on its way to the camera's zoom."""
        zooms = (camera.zoom,) if self._tick is None else (camera.zoom, self._zoom, self._previous_zoom)
        return self.size[1] / (min(zooms) or 1.0)

    def shake(self, shake: Shake) -> None:
        self._shakes.append((shake, self._shake_clock + shake.seconds))

    def advance_shakes(self, real_seconds: float) -> None:
        """Advance the screen shakes, which run on real time so that they continue through a hit stop."""
        self._shake_clock += real_seconds
        self._shakes = [(shake, end) for shake, end in self._shakes if end > self._shake_clock]

    def view(self, alpha: float, *, snap: bool, shake: float = 1.0) -> View:
        """Return the view, interpolated by `alpha` through the latest tick. `snap` rounds it to whole pixels."""
        zoom = self._previous_zoom + (self._zoom - self._previous_zoom) * alpha
        width, height = self.size[0] / zoom, self.size[1] / zoom
        shake_x, shake_y = (each * shake for each in self._shake_offset())
        if snap:
            shake_x, shake_y = round_to_pixel(shake_x), round_to_pixel(shake_y)
        left, bottom = self._x.edge(alpha, width, snap, shake_x), self._y.edge(alpha, height, snap, shake_y)
        if self._x.fills(width) and self._y.fills(height):  # a level of one screen has no room to shake in
            left, bottom = left + shake_x, bottom + shake_y
        if not isfinite(left + bottom):
            raise ValueError(f"the view is at {left}, {bottom}")  # the canvas names the field that caused it
        return View(left, bottom, width, height)

    def _step_ticks(self, camera: Camera, target: FollowTarget, ticks: int, dt: float) -> None:
        paths = (
            _target_path(self._x.target, target.previous_x, target.x, ticks),
            _target_path(self._y.target, target.previous_y, target.y, ticks),
        )
        for moves in zip(*paths, strict=True):
            self._previous_zoom, self._zoom = self._zoom, _smooth_towards(self._zoom, camera.zoom, dt, camera.smoothing)
            for number, (axis, (position, moved)) in enumerate(zip((self._x, self._y), moves, strict=True)):
                axis.step(position, moved / dt, dt, self.size[number] / self._zoom, camera, number)

    def _keep_in_view(self, camera: Camera, spread: tuple[float, float]) -> None:
        """Smoothing, the dead zone and look-ahead may use up half of the margin, and no more."""
        needed = [max(length + camera.fit_margin, 1.0) for length in spread]
        self._zoom = min(self._zoom, max(min(self.size[0] / needed[0], self.size[1] / needed[1]), camera.zoom))
        for number, (axis, offset) in enumerate(((self._x, camera.offset_x), (self._y, camera.offset_y))):
            span = self.size[number] / self._zoom
            axis.keep_near(axis.target - offset, max(span - needed[number], 0.0) / 2, span)

    def _shake_offset(self) -> tuple[float, float]:
        now = self._shake_clock
        live = [(shake, end) for shake, end in self._shakes if shake.seconds > 0]
        if not live:
            return 0.0, 0.0
        amplitude, age = max(
            (shake.strength * (end - now) / shake.seconds, now - end + shake.seconds) for shake, end in live
        )
        # Two unrelated frequencies look random, and the phases start the shake near its full amplitude.
        return amplitude * sin(age * 113.0 + 1.0), amplitude * sin(age * 89.0 + 4.4)


def _target_path(last_seen: float, previous: float, latest: float, ticks: int) -> list[tuple[float, float]]:
    """Estimate the target's position and movement for each tick since the last frame."""
    stride = (previous - last_seen) / max(ticks - 1, 1)
    return [*((last_seen + stride * tick, stride) for tick in range(1, ticks)), (latest, latest - previous)]


def _smooth_towards(value: float, goal: float, dt: float, seconds: float) -> float:
    """Move `value` towards `goal` by exponential smoothing, with a time constant of `seconds`."""
    if seconds <= 0 or abs(goal - value) < 1e-3:
        return goal
    return goal + (value - goal) * exp(-dt / seconds)
