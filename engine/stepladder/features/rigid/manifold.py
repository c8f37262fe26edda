"""The contact manifold: where two convex shapes touch, or are about to."""

from typing import final


@final
class Manifold:
    """Up to two points, each with its separation along a normal that leads from the first shape to the second.

    They are where the second shape has been moved by `shift_x`, `shift_y`, to the moment at which the two meet.
    `gap` is a distance that the shapes are at least apart. One manifold is filled again and again.
    """

    def __init__(self) -> None:
        self.count = 0
        self.gap = 0.0
        self.normal_x = 0.0
        self.normal_y = 0.0
        self.shift_x = 0.0
        self.shift_y = 0.0
        self.x1 = 0.0
        self.y1 = 0.0
        self.separation1 = 0.0
        self.x2 = 0.0
        self.y2 = 0.0
        self.separation2 = 0.0

    def add(self, x: float, y: float, separation: float) -> None:
        """The deeper point comes first."""
        self.count += 1
        if self.count == 2 and separation >= self.separation1:
            self.x2, self.y2, self.separation2 = x, y, separation
        else:
            self.x2, self.y2, self.separation2 = self.x1, self.y1, self.separation1
            self.x1, self.y1, self.separation1 = x, y, separation
