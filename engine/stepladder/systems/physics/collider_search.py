"""The work behind the spatial queries.

The broad phase is either a scan of the live world or a spatial hash. The narrow phase is shared, so the two agree.
"""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import Final, final

from stepladder.components.collision import TERRAIN, Collider, Solid, Trigger
from stepladder.components.motion import Position
from stepladder.components.terrain import Grid
from stepladder.core.columns import columns
from stepladder.core.store import validate
from stepladder.core.world import World
from stepladder.systems.physics.boxes import INFINITY, SKIN, Box
from stepladder.systems.physics.convex import Convex
from stepladder.systems.physics.nearby_tiles import grid_of, tiles_near
from stepladder.systems.physics.ray import Ray
from stepladder.systems.physics.shapes import is_upright_box, outline_of, overlaps_box, span_of
from stepladder.systems.physics.spatial_hash import SpatialHash

_PADDING: Final = 0.01  # pixels, so that rounding in the broad phase never loses a collider
_SEGMENT_LENGTH: Final = 128.0  # pixels of a ray for each look in the hash
_CELL_SIZE: Final = 6.0  # an index usually holds many more colliders than it gets queries
_MAX_SEGMENTS: Final = 64


@final
class _PlacedCollider(Box):
    """A copy of what the queries need to know about one entity."""

    __slots__ = ("half_height", "half_width", "layer", "one_way", "parts", "solid", "trigger", "x", "y")

    def __init__(self, world: World, entity: int, position: Position, collider: Collider) -> None:
        if not (0.0 <= collider.width < INFINITY and 0.0 <= collider.height < INFINITY):
            validate(entity, collider)
        x, y, wide, high = position.x, position.y, collider.width * 0.5, collider.height * 0.5
        self.x, self.y, self.half_width, self.half_height = x, y, wide, high
        self.parts: list[Convex] | None = None  # unless it is an upright box. Then the Box is only its bounds
        if not is_upright_box(collider):
            self.parts = outline_of(world, entity, collider)
            span = span_of(collider) * 0.5
            wide, high = max(wide, span), max(high, span)
        super().__init__(x - wide, y - high, x + wide, y + high, entity)
        self.layer = collider.layer
        self.solid = self.one_way = self.trigger = False

    def shape_overlaps(self, x: float, y: float, width: float, height: float) -> bool:
        wide, high = max(width * 0.5, 2.0 * SKIN), max(height * 0.5, 2.0 * SKIN)
        if not self.overlaps(x - wide, y - high, x + wide, y + high):
            return False
        if self.parts is None:
            return abs(self.x - x) <= self.half_width + width
        return overlaps_box(self.parts, x - self.x, y - self.y, wide, high)

    def box_overlaps(self, left: float, bottom: float, right: float, top: float) -> bool:
        """As a Body meets it."""
        x, y, wide, high = self.x, self.y, self.half_width, self.half_height
        return y - high < top - SKIN and y + high > bottom + SKIN and x - wide < right - SKIN and x + wide > left + SKIN

    def distance_to(self, x: float, y: float) -> float:
        if self.parts is not None:
            return min([part.distance_to(x - self.x, y - self.y) for part in self.parts])
        gap_x, gap_y = max(abs(self.x - x) - self.half_width, 0.0), max(abs(self.y - y) - self.half_height, 0.0)
        return sqrt(gap_x * gap_x + gap_y * gap_y)


@final
class ColliderSearch:
    def __init__(self, world: World, indexed: bool) -> None:
        self._world = world
        self._grid: Grid = grid_of(world)
        self._index: SpatialHash[_PlacedCollider] | None = (
            SpatialHash(_place_all(world), _CELL_SIZE) if indexed else None
        )

    def overlapping(self, x: float, y: float, width: float, height: float, mask: Sequence[str] | None) -> list[int]:
        wide, high = max(width * 0.5, 2.0 * SKIN), max(height * 0.5, 2.0 * SKIN)
        found = [
            placed.entity
            for placed in self._near(x - wide, y - high, x + wide, y + high, False)
            if (mask is None or placed.layer in mask) and placed.shape_overlaps(x, y, width, height)
        ]
        return sorted(found)

    def is_blocked(
        self, x: float, y: float, width: float, height: float, mask: Sequence[str] | None, one_ways: bool
    ) -> bool:
        wide, high = max(width * 0.5, 2.0 * SKIN), max(height * 0.5, 2.0 * SKIN)
        left, bottom, right, top = x - wide, y - high, x + wide, y + high
        if mask is None or TERRAIN in mask:
            for block in tiles_near(self._grid, left, bottom, right, top).blocks:
                if (one_ways or not block.one_way) and block.intrudes(left, bottom, right, top):
                    return True
        for placed in self._near(left, bottom, right, top, True):
            stops = placed.solid and (one_ways or not placed.one_way) and (mask is None or placed.layer in mask)
            if stops and placed.box_overlaps(left, bottom, right, top):
                return True
        return False

    def cast(self, x: float, y: float, to_x: float, to_y: float, mask: Sequence[str] | None, ignore: object) -> Ray:
        dx, dy = to_x - x, to_y - y
        ray = Ray(x, y, dx, dy)
        if mask is None or TERRAIN in mask:
            ray.meet_terrain(self._grid)
        left, right, bottom, top = min(x, to_x), max(x, to_x), min(y, to_y), max(y, to_y)
        span = (abs(dx) + abs(dy)) / _SEGMENT_LENGTH
        segments = 1 if self._index is None or not 1.0 < span < 1e6 else min(ceil(span), _MAX_SEGMENTS)
        x0, y0 = x, y
        for segment in range(1, segments + 1):
            end = min(segment / segments, ray.time)
            x1, y1 = (to_x, to_y) if end == 1.0 or span >= 1e6 else (x + dx * end, y + dy * end)
            for placed in self._near(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1), False):
                wide, high = placed.half_width, placed.half_height
                if (placed.trigger if mask is None else placed.layer not in mask) or placed.entity == ignore:
                    continue
                if placed.parts is not None:
                    for part in placed.parts:
                        ray.meet_shape(placed.entity, part, placed.x, placed.y, placed.one_way)
                elif left - wide <= placed.x <= right + wide and bottom - high <= placed.y <= top + high:
                    ray.meet(placed.entity, placed.left, placed.bottom, placed.right, placed.top, 0.0, placed.one_way)
            if ray.time <= end:
                break
            x0, y0 = x1, y1
        return ray

    def nearest(self, x: float, y: float, radius: float, mask: Sequence[str] | None, ignore: object) -> int:
        """Looks close by first, so that a large radius costs little in a crowd."""
        reach = min(radius, 32.0)
        while True:
            best, best_gap, best_centre = 0, reach, INFINITY
            for placed in self._near(x - reach, y - reach, x + reach, y + reach, False):
                if (mask is None or placed.layer in mask) and placed.entity != ignore:
                    across, up = abs(placed.x - x), abs(placed.y - y)
                    gap, centre = placed.distance_to(x, y), across * across + up * up
                    wins_tie = centre < best_centre or (centre == best_centre and placed.entity < best)
                    if gap < best_gap or (gap == best_gap and wins_tie):
                        best, best_gap, best_centre = placed.entity, gap, centre
            if best != 0 or reach == radius:
                return best
            reach = min(radius, reach * 4.0) if reach < 8192.0 else radius

    def _near(self, left: float, bottom: float, right: float, top: float, only_solids: bool) -> list[_PlacedCollider]:
        """The colliders that touch a region and perhaps some more, in any order."""
        left, bottom, right, top = left - _PADDING, bottom - _PADDING, right + _PADDING, top + _PADDING
        if self._index is not None:
            return self._index.query(left, bottom, right, top, False)
        world = self._world
        found: list[_PlacedCollider] = []
        entities: list[int]
        positions: list[Position]
        colliders: list[Collider]
        if only_solids:
            entities, positions, colliders, _ = world.store.columns((Position, Collider, Solid))
        else:
            entities, positions, colliders = columns(world, Position, Collider)
        for entity, position, collider in zip(entities, positions, colliders):
            wide, high = collider.width * 0.5, collider.height * 0.5
            if collider.shape != "box" or collider.angle is not None:
                wide = high = max(span_of(collider) * 0.5, max(wide, high))
            if left - wide <= position.x <= right + wide and bottom - high <= position.y <= top + high:
                placed = _PlacedCollider(world, entity, position, collider)
                placed.trigger = world.has(entity, Trigger)
                solid = world.find(entity, Solid)
                if solid is not None:
                    placed.solid, placed.one_way = True, bool(solid.one_way)
                found.append(placed)
        return found


def _place_all(world: World) -> list[_PlacedCollider]:
    triggers = {entity for entity, _ in world.query(Trigger)}
    one_way = {entity: bool(solid.one_way) for entity, (solid,) in world.query(Solid)}
    everything: list[_PlacedCollider] = []
    entities, positions, colliders = columns(world, Position, Collider)
    for entity, position, collider in zip(entities, positions, colliders):
        if position.x * 0.0 + position.y * 0.0 == 0.0:  # a scan never finds one at NaN or infinity either
            placed = _PlacedCollider(world, entity, position, collider)
            if triggers and entity in triggers:
                placed.trigger = True
            if one_way and entity in one_way:
                placed.solid, placed.one_way = True, one_way[entity]
            everything.append(placed)
    return everything
