"""Where the camera is. It moves once a tick and is interpolated like a sprite, so frame rate can't matter."""

from dataclasses import dataclass, field
from math import exp, sin
from typing import NamedTuple, TypeAlias

from stepladder.components.camera import Camera, Shake
from stepladder.core.errors import StepladderError
from stepladder.shell.render.passes import View, whole

Bounds: TypeAlias = tuple[float, float, float, float]  # left, bottom, right, top

_LEAD_SECONDS = 0.45  # how gently the look-ahead swings round
_MOST_LEAD = 0.25  # of the view
_LONGEST_GLIDE = 1.0  # seconds between frames, after which the camera cuts instead
_LOCKSTEP = 0.5  # pixels a tick


class Subject(NamedTuple):
    """The point that is followed, after the latest tick and the one before."""

    x: float
    y: float
    previous_x: float
    previous_y: float


@dataclass(slots=True)
class _Axis:
    """The camera's motion in one direction."""

    holds_lead: bool
    subject: float = 0.0
    subject_before: float = 0.0
    focus: float = 0.0
    lead: float = 0.0
    centre: float = 0.0
    centre_before: float = 0.0
    limits: tuple[float, float] | None = None

    def cut_to(self, subject: float, span: float) -> None:
        self.subject = self.subject_before = self.focus = subject
        self.lead = 0.0
        self.centre = self.centre_before = self.kept_inside(subject, span)

    def step(self, subject: float, speed: float, dt: float, span: float, camera: Camera, axis: int) -> None:
        self.subject, self.subject_before = subject, subject - speed * dt
        slack = camera.dead_zone[axis] / 2
        self.focus = min(max(self.focus, subject - slack), subject + slack)
        if speed or not self.holds_lead or not camera.look_ahead[axis]:
            wanted = min(max(speed * camera.look_ahead[axis], -span * _MOST_LEAD), span * _MOST_LEAD)
            self.lead = _eased(self.lead, wanted, dt, _LEAD_SECONDS)
        goal = self.kept_inside(self.focus + self.lead, span)
        self.centre_before, self.centre = self.centre, _eased(self.centre, goal, dt, camera.smoothing)

    def kept_inside(self, centre: float, span: float) -> float:
        if self.limits is None:
            return centre
        low, high = self.limits
        return (low + high) / 2 if high - low <= span else min(max(centre, low + span / 2), high - span / 2)

    def edge(self, alpha: float, span: float, snap: bool) -> float:
        """The view's left or bottom."""
        centre = self.centre_before + (self.centre - self.centre_before) * alpha
        if not snap:
            return centre - span / 2
        speed, subject_speed = self.centre - self.centre_before, self.subject - self.subject_before
        if abs(speed) <= _LOCKSTEP or abs(subject_speed - speed) >= _LOCKSTEP:
            return whole(centre - span / 2)
        # Rounded apart, a subject and the camera that keeps pace with it would tremble by a pixel.
        subject = self.subject_before + subject_speed * alpha
        edge = whole(subject) - whole(subject - centre + span / 2)
        return whole(self.kept_inside(edge + span / 2, span) - span / 2)


@dataclass(slots=True)
class CameraRig:
    """Follows a subject for a frame of `size` virtual pixels."""

    size: tuple[int, int]
    camera: Camera | None = None
    rewinding: bool = False
    _x: _Axis = field(default_factory=lambda: _Axis(holds_lead=True))
    _y: _Axis = field(default_factory=lambda: _Axis(holds_lead=False))
    _zoom: float = 1.0
    _zoom_before: float = 1.0
    _tick: int | None = None
    _seconds: float = 0.0
    _shakes: list[tuple[Shake, float]] = field(default_factory=list)
    _shake_clock: float = 0.0

    def follow(self, camera: Camera, subject: Subject, level: Bounds | None, tick: int, seconds: float) -> None:
        """Catch up with a world that is at this tick and time, which may be earlier, in a rewind."""
        if not camera.zoom > 0:
            raise StepladderError(f"a Camera's zoom must be above 0, not {camera.zoom}")
        bounds = (camera.bounds or level) if camera.bounded else None
        self._x.limits = bounds and (bounds[0], bounds[2])
        self._y.limits = bounds and (bounds[1], bounds[3])
        ticks = 0 if self._tick is None else abs(tick - self._tick)
        passed = abs(seconds - self._seconds)
        width, height = self.size[0] / self._zoom, self.size[1] / self._zoom
        far = abs(subject.x - self._x.subject) > width or abs(subject.y - self._y.subject) > height
        if self._tick is None or far or passed > _LONGEST_GLIDE:
            self._zoom = self._zoom_before = camera.zoom
            self._x.cut_to(subject.x, self.size[0] / camera.zoom)
            self._y.cut_to(subject.y, self.size[1] / camera.zoom)
        elif ticks and passed:
            self._glide(camera, subject, ticks, passed / ticks)
        if ticks:
            self.rewinding = seconds < self._seconds
        self.camera, self._tick, self._seconds = camera, tick, seconds

    @property
    def subject(self) -> tuple[float, float] | None:
        """The point that it last followed."""
        return None if self._tick is None else (self._x.subject, self._y.subject)

    def shake(self, shake: Shake) -> None:
        self._shakes.append((shake, self._shake_clock + shake.seconds))

    def wait(self, real_seconds: float) -> None:
        """Let real time pass, which only shakes heed."""
        self._shake_clock += real_seconds
        self._shakes = [(shake, end) for shake, end in self._shakes if end > self._shake_clock]

    def view(self, alpha: float, *, snap: bool, shake: float = 1.0) -> View:
        """What is seen `alpha` of the way through the latest tick; with `snap`, from a whole pixel."""
        zoom = self._zoom_before + (self._zoom - self._zoom_before) * alpha
        width, height = self.size[0] / zoom, self.size[1] / zoom
        throw_x, throw_y = (each * shake for each in self._throw())
        if snap:
            throw_x, throw_y = whole(throw_x), whole(throw_y)
        left, bottom = self._x.edge(alpha, width, snap), self._y.edge(alpha, height, snap)
        return View(left + throw_x, bottom + throw_y, width, height)

    def _glide(self, camera: Camera, subject: Subject, ticks: int, dt: float) -> None:
        paths = (
            _path(self._x.subject, subject.previous_x, subject.x, ticks),
            _path(self._y.subject, subject.previous_y, subject.y, ticks),
        )
        for moves in zip(*paths, strict=True):
            self._zoom_before, self._zoom = self._zoom, _eased(self._zoom, camera.zoom, dt, camera.smoothing)
            for number, (axis, (place, moved)) in enumerate(zip((self._x, self._y), moves, strict=True)):
                axis.step(place, moved / dt, dt, self.size[number] / self._zoom, camera, number)

    def _throw(self) -> tuple[float, float]:
        now = self._shake_clock
        live = [(shake, end) for shake, end in self._shakes if shake.seconds > 0]
        if not live:
            return 0.0, 0.0
        reach, age = max(
            (shake.strength * (end - now) / shake.seconds, now - end + shake.seconds) for shake, end in live
        )
        # Two unrelated frequencies wander without a pattern, and begin at nearly the full throw.
        return reach * sin(age * 113.0 + 1.0), reach * sin(age * 89.0 + 4.4)


def _path(last_seen: float, previous: float, latest: float, ticks: int) -> list[tuple[float, float]]:
    """Where a subject was after each tick since the last frame, and how far it had moved in that tick."""
    stride = (previous - last_seen) / max(ticks - 1, 1)
    return [*((last_seen + stride * tick, stride) for tick in range(1, ticks)), (latest, latest - previous)]


def _eased(value: float, goal: float, dt: float, seconds: float) -> float:
    if seconds <= 0 or abs(goal - value) < 1e-3:
        return goal
    return goal + (value - goal) * exp(-dt / seconds)
