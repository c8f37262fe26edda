"""Lines, and the trails that entities leave."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import isfinite
from typing import final

from stepladder.components.motion import Position
from stepladder.components.rendering import WHITE, check_color
from stepladder.components.sprite import Color
from stepladder.core.colors import color_fields
from stepladder.core.requirements import requires
from stepladder.core.validators import finite, not_negative


@final
@requires(Position)
@color_fields("color")
@dataclass(slots=True)
class Line:
    """A line through `points`, which are in pixels from the entity's Position. With fewer than two, nothing shows."""

    points: Sequence[tuple[float, float]] = ()
    color: Color = WHITE
    width: float = 1.0
    """Its thickness in pixels."""
    closed: bool = False
    """Whether the last point is joined to the first."""
    angle: float = 0.0
    """Degrees, clockwise, about the Position."""
    opacity: float = 1.0
    """From 0 to 1."""
    z: float = 0.0
    """Drawing order, shared with sprites: higher is in front."""

    def __validate__(self) -> None:
        try:
            is_valid = all(isfinite(x) and isfinite(y) for x, y in self.points)
        except (TypeError, ValueError):
            is_valid = False
        if not is_valid:
            raise ValueError(f"points is {self.points!r}; it must be pairs of numbers, as in [(0, 0), (32, 8)]")
        check_color("color", self.color)
        not_negative("width", self.width)
        finite("angle", self.angle)
        finite("opacity", self.opacity)


@final
@requires(Position)
@color_fields("color", "end_color")
@dataclass(slots=True)
class Trail:
    """A ribbon along the path that the entity has taken in the last `seconds`. A teleport starts it afresh."""

    seconds: float = 0.3
    color: Color = WHITE
    width: float = 4.0
    """Its thickness in pixels at the entity."""
    end_color: Color | None = None
    """The colour at its far end. With None, it fades out."""
    end_width: float = 0.0
    """Its thickness in pixels at its far end."""
    opacity: float = 1.0
    """From 0 to 1."""
    z: float = 0.0
    """Drawing order, shared with sprites. At the same z, it is behind its entity's picture."""
    path: tuple[float, ...] = field(default=(), init=False, repr=False)
    """The x and y at which each recent tick ended, oldest first."""

    def __shift__(self, x: float, y: float) -> None:
        self.path = tuple(value + (y if index % 2 else x) for index, value in enumerate(self.path))

    def __validate__(self) -> None:
        not_negative("seconds", self.seconds)
        not_negative("width", self.width)
        not_negative("end_width", self.end_width)
        finite("opacity", self.opacity)
        check_color("color", self.color)
        if self.end_color is not None:
            check_color("end_color", self.end_color)
