"""What a path must go round, and the cache of all that is worked out from it.

Each world has its own cache, outside its state. An entry is used only while the obstacles that it was made from are
the same, so no result depends on what is cached.
"""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import Any, Final, final
from weakref import WeakKeyDictionary

from stepladder.components.collision import TERRAIN, Collider, Solid
from stepladder.components.control import Ladder
from stepladder.components.motion import Position
from stepladder.components.rules import Player
from stepladder.components.terrain import Grid
from stepladder.components.waypoints import Waypoints
from stepladder.core.world import World
from stepladder.features.seek.components import Seek
from stepladder.runtime.blockers import Blocker, blockers_of
from stepladder.systems.physics.boxes import INFINITY, SKIN, Block, slab_entry, slab_exit
from stepladder.systems.physics.convex import Convex
from stepladder.systems.physics.nearby_tiles import grid_of, tiles_near
from stepladder.systems.physics.shapes import outline_of
from stepladder.systems.physics.space import block_for
from stepladder.systems.physics.spatial_hash import SpatialHash

_MAX_CACHED: Final = 32
_CREEP: Final = 0.1  # pixels a tick. A body that is touched trembles, and still counts as lying there
_STRIP: Final = 8.0  # pixels: the greatest width of the boxes that stand for a slant or a curve
_caches: Final[Any] = WeakKeyDictionary()


@final
class Obstacles:
    def __init__(self, grid: Grid, has_terrain: bool, shapes: list[tuple[Any, ...]]) -> None:
        self.grid = grid
        self.has_terrain = has_terrain
        self.shapes = shapes
        solids: list[Block] = []
        ladders: list[Block] = []
        for entity, x, y, width, height, role in shapes:
            block = block_for(entity, x, y, Collider(width, height))
            block.one_way = role != "solid"
            if role != "rope":
                solids.append(block)
            if role in ("ladder", "rope"):
                ladders.append(block)
        self.solids = SpatialHash(solids)
        self.ladders = SpatialHash(ladders)
        self._derived: dict[object, Any] = {}
        self.last_field: object = None  # the flow field of `last_journey`: a size and a goal
        self.last_journey = (0.0, 0.0, 0.0, 0.0)

    def recall(self, key: object) -> Any:
        return self._derived.get(key)

    def remember(self, key: object, value: object) -> None:
        if len(self._derived) >= _MAX_CACHED:
            self._derived.clear()
        self._derived[key] = value

    def blocks_near(self, left: float, bottom: float, right: float, top: float) -> list[Block]:
        tiles = tiles_near(self.grid, left, bottom, right, top).blocks if self.has_terrain else []
        solids = self.solids.query(left, bottom, right, top)
        return tiles + solids if solids else tiles

    def is_clear(self, x: float, y: float, to_x: float, to_y: float, half_width: float, half_height: float) -> bool:
        """Whether a box can go straight between two points. It may graze things, and it passes one-ways."""
        left, right = min(x, to_x) - half_width, max(x, to_x) + half_width
        bottom, top = min(y, to_y) - half_height, max(y, to_y) + half_height
        dx, dy = to_x - x, to_y - y
        for block in self.blocks_near(left, bottom, right, top):
            if block.one_way or not block.overlaps(left, bottom, right, top):
                continue
            from_x, from_y = x - (block.left + block.right) * 0.5, y - (block.bottom + block.top) * 0.5
            reach_x = (block.right - block.left) * 0.5 + half_width - SKIN
            reach_y = (block.top - block.bottom) * 0.5 + half_height - SKIN
            entry = max(max(slab_entry(from_x, dx, reach_x), slab_entry(from_y, dy, reach_y)), 0.0)
            leave = min(min(slab_exit(from_x, dx, reach_x), slab_exit(from_y, dy, reach_y)), 1.0)
            if entry >= leave:
                continue
            if block.slope == 0.0:
                return False
            corner = x + (half_width if block.slope > 0.0 else -half_width) - block.left
            above = y - half_height - block.top_left - corner * block.slope
            rise = dy - dx * block.slope
            if above + min(rise * entry, rise * leave) < -SKIN:
                return False
        return True


def obstacles_of(world: World, mask: Sequence[str] | None, layer: str | None, ignore: object) -> Obstacles:
    """`layer` is that of the seekers that it is for, if it is for any.

    They leave out characters and whatever is on the move, or they would have to plan anew on every tick.
    """
    for_seekers = layer is not None
    shapes: list[tuple[Any, ...]] = []
    position: Position
    collider: Collider
    without = (Seek, Player, Waypoints) if for_seekers else ()
    for entity, (position, collider, solid) in world.query(Position, Collider, Solid, without=without):
        moving = position.x != position.previous_x or position.y != position.previous_y
        if (mask is None or collider.layer in mask) and entity != ignore and not (for_seekers and moving):
            shapes.append(_shape(entity, position, collider, "one_way" if solid.one_way else "solid"))
    passes_some = False
    for body in blockers_of(world):
        position = body.position
        moving = abs(position.x - position.previous_x) + abs(position.y - position.previous_y) > _CREEP
        if (mask is None or body.collider.layer in mask) and body.entity != ignore and not (for_seekers and moving):
            if layer is None or body.mask is None or layer in body.mask:
                shapes += _boxes_of(world, body)
            else:
                passes_some = True
    if for_seekers:
        for entity, (position, collider, ladder) in world.query(Position, Collider, Ladder, without=(Solid, Waypoints)):
            shapes.append(_shape(entity, position, collider, "rope" if ladder.rope else "ladder"))
    shapes = [shape for shape in shapes if abs(shape[1]) + abs(shape[2]) < INFINITY]
    cache: dict[object, Obstacles] = _caches.setdefault(world, {})
    key, grid = (None if mask is None else tuple(mask), for_seekers, layer if passes_some else None), grid_of(world)
    obstacles = cache.get(key)
    if obstacles is None or obstacles.grid is not grid or obstacles.shapes != shapes:
        obstacles = cache[key] = Obstacles(grid, mask is None or TERRAIN in mask, shapes)
    return obstacles


def _shape(entity: int, position: Position, collider: Collider, role: str) -> tuple[Any, ...]:
    return (entity, position.x, position.y, collider.width, collider.height, role)


def _boxes_of(world: World, body: Blocker) -> list[tuple[Any, ...]]:
    """Upright strips that cover it, to the nearest quarter pixel, so that they stay the same while it trembles."""
    boxes: list[tuple[Any, ...]] = []
    x, y = body.position.x, body.position.y
    if not abs(x) + abs(y) < INFINITY:
        return boxes
    for part in outline_of(world, body.part, body.collider):
        start, end = part.lowest_along(1.0, 0.0), -part.lowest_along(-1.0, 0.0)
        count = max(ceil(_rounded(end - start) / _STRIP), 1)
        edges: list[tuple[float, float, float, float]] = []
        for index in range(count):
            left, right = start + (end - start) * index / count, start + (end - start) * (index + 1) / count
            bottom, top = _heights_between(part, left, right)
            left, bottom, top = _rounded(x + left), _rounded(y + bottom), _rounded(y + top)
            if edges and edges[-1][1] == bottom and edges[-1][3] == top:
                left = edges.pop()[0]
            edges.append((left, bottom, _rounded(x + right), top))
        for left, bottom, right, top in edges:
            boxes.append((body.entity, (left + right) * 0.5, (bottom + top) * 0.5, right - left, top - bottom, "solid"))
    return boxes


def _heights_between(part: Convex, left: float, right: float) -> tuple[float, float]:
    """The lowest and the highest point of a shape between two upright lines."""
    if part.radius > 0.0:
        nearest = min(max(0.0, left), right)
        half = sqrt(max(part.radius * part.radius - nearest * nearest, 0.0))
        return -half, half
    heights = [corner.y for corner in part.corners if left <= corner.x <= right]
    last = part.corners[-1]
    for corner in part.corners:
        for x in (left, right):
            if (last.x - x) * (corner.x - x) < 0.0:
                heights.append(last.y + (corner.y - last.y) * (x - last.x) / (corner.x - last.x))
        last = corner
    return min(heights), max(heights)


def _rounded(pixels: float) -> float:
    return round(pixels * 4.0) * 0.25
