"""A ray, and the nearest thing that it has met so far."""

from math import ceil, sqrt
from typing import final

from stepladder.components.terrain import Grid
from stepladder.systems.physics.boxes import INFINITY
from stepladder.systems.physics.convex import Convex, time_to_circle
from stepladder.systems.physics.nearby_tiles import tiles_near


@final
class Ray:
    """Times run from 0 at its start to 1 at its end. `time` is that of the nearest hit, or INFINITY."""

    def __init__(self, x: float, y: float, dx: float, dy: float) -> None:
        self.x = x
        self.y = y
        self.dx = dx
        self.dy = dy
        self.time = INFINITY
        self.entity = 0
        self.normal_x = 0.0
        self.normal_y = 0.0

    def meet_terrain(self, grid: Grid) -> None:
        """Go through the part that is within the level a segment at a time, until something is hit."""
        x, y, dx, dy = self.x, self.y, self.dx, self.dy
        tile_height: float = grid.tile_height
        right: float = grid.columns * grid.tile_width + 1.0
        top = len(grid.rows) * tile_height + 1.0
        left = bottom = -1.0
        for room_x, room_y, room in grid.around:
            left, right = min(left, room_x - 1.0), max(right, room_x + room.columns * room.tile_width + 1.0)
            bottom, top = min(bottom, room_y - 1.0), max(top, room_y + len(room.rows) * room.tile_height + 1.0)
        first, last = 0.0, 1.0
        if not (0.0 < x < right and 0.0 < y < top and 0.0 < x + dx < right and 0.0 < y + dy < top):
            forward, backward = Ray(x, y, dx, dy), Ray(x + dx, y + dy, -dx, -dy)
            forward.meet(0, left, bottom, right, top, 0.0, False)
            backward.meet(0, left, bottom, right, top, 0.0, False)
            first, last = forward.time, 1.0 - backward.time
            if first > last:
                return
        segments = max(1, ceil((last - first) * (abs(dx) + abs(dy)) / (2.0 * tile_height)))
        for segment in range(segments):
            start, end = first + (last - first) * segment / segments, first + (last - first) * (segment + 1) / segments
            x0, x1, y0, y1 = x + dx * start, x + dx * end, y + dy * start, y + dy * end
            near = tiles_near(grid, min(x0, x1) - 1.0, min(y0, y1) - 1.0, max(x0, x1) + 1.0, max(y0, y1) + 1.0)
            for block in near.blocks:
                self.meet(0, block.left, block.bottom, block.right, block.top_left, block.slope, block.one_way)
            if self.time <= end:
                return

    def meet(
        self, entity: int, left: float, bottom: float, right: float, top_left: float, slope: float, one_way: bool
    ) -> None:
        """Cyrus-Beck clipping against a block's four sides. Of two hits at one time, the lower entity is kept."""
        x, y, dx, dy = self.x, self.y, self.dx, self.dy
        entry, leave, normal_x, normal_y = -INFINITY, INFINITY, 0.0, 0.0
        if dx > 0.0:
            entry, leave, normal_x = (left - x) / dx, (right - x) / dx, -1.0
        elif dx < 0.0:
            entry, leave, normal_x = (right - x) / dx, (left - x) / dx, 1.0
        elif x < left or x > right:
            return
        if dy > 0.0:
            if (bottom - y) / dy > entry:
                entry, normal_x, normal_y = (bottom - y) / dy, 0.0, -1.0
        elif dy < 0.0:
            leave = min(leave, (bottom - y) / dy)
        elif y < bottom:
            return
        up_x, up_y, above = 0.0, 1.0, y - top_left
        if slope != 0.0:
            length = sqrt(1.0 + slope * slope)
            up_x, up_y, above = 0.0 - slope / length, 1.0 / length, (above - (x - left) * slope) / length
        approach = -(up_x * dx + up_y * dy)
        if approach > 0.0:
            if above / approach > entry:
                entry, normal_x, normal_y = above / approach, up_x, up_y
        elif approach < 0.0:
            leave = min(leave, above / approach)
        elif above > 0.0:
            return
        self._keep(entity, entry, leave, normal_x, normal_y, one_way)

    def meet_shape(self, entity: int, shape: Convex, at_x: float, at_y: float, one_way: bool) -> None:
        """The same for a circle or a convex polygon at `at_x`, `at_y`."""
        x, y, dx, dy = self.x - at_x, self.y - at_y, self.dx, self.dy
        entry, leave, normal_x, normal_y = -INFINITY, INFINITY, 0.0, 0.0
        if not shape.sides and x * x + y * y >= shape.radius * shape.radius:
            entry = time_to_circle(x, y, dx, dy, shape.radius)
            normal_x, normal_y = (x + dx * entry) / shape.radius, (y + dy * entry) / shape.radius
        for side in shape.sides:
            above, approach = side.height_of(x, y), -(side.normal_x * dx + side.normal_y * dy)
            if approach > 0.0:
                if above / approach > entry:
                    entry, normal_x, normal_y = above / approach, side.normal_x, side.normal_y
            elif approach < 0.0:
                leave = min(leave, above / approach)
            elif above > 0.0:
                return
        self._keep(entity, entry, leave, normal_x, normal_y, one_way)

    def _keep(self, entity: int, entry: float, leave: float, normal_x: float, normal_y: float, one_way: bool) -> None:
        if entry > leave or entry > 1.0 or leave <= 0.0 or (one_way and (entry < 0.0 or normal_y <= 0.0)):
            return
        if entry < 0.0:
            entry = normal_x = normal_y = 0.0
        if entry < self.time or (entry == self.time and entity < self.entity):
            self.time, self.entity, self.normal_x, self.normal_y = entry + 0.0, entity, normal_x, normal_y
