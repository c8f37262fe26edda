"""A piece of the area that a light reaches."""

from typing import final


@final
class LightPatch:
    """Two triangles, of the corners a, b, c and b, c, d. In a wall, light fades from a and b to nothing at c and d."""

    __slots__ = ("ax", "ay", "bx", "by", "cx", "cy", "dx", "dy", "in_wall")

    def __init__(
        self, ax: float, ay: float, bx: float, by: float, cx: float, cy: float, dx: float, dy: float, in_wall: bool
    ) -> None:
        self.ax = ax
        self.ay = ay
        self.bx = bx
        self.by = by
        self.cx = cx
        self.cy = cy
        self.dx = dx
        self.dy = dy
        self.in_wall = in_wall
