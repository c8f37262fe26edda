"""Spatial queries: overlap tests and raycasts, on the live world or on an index of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf, sqrt

from stepladder.components.collision import check_mask
from stepladder.core.errors import StepladderError
from stepladder.core.validators import finite, not_negative
from stepladder.core.world import World
from stepladder.runtime.blockers import blockers_of
from stepladder.systems.physics.collider_search import ColliderSearch


@dataclass(frozen=True, slots=True)
class Hit:
    """Where a ray met `entity` (0 for terrain), `distance` pixels along. The normal is the surface's unit vector."""

    entity: int
    x: float
    y: float
    normal_x: float
    normal_y: float
    distance: float


def overlapping(
    world: World, x: float, y: float, width: float = 0.0, height: float = 0.0, *, mask: Sequence[str] | None = None
) -> list[int]:
    """The entities whose Colliders overlap a box centred on `x`, `y`, or hold that point, in id order.

    `mask` lists the layers to look at; None is all.
    """
    check_box("overlapping", x, y, width, height, mask)
    return ColliderSearch(world, False).overlapping(x, y, width, height, mask)


def is_blocked(
    world: World,
    x: float,
    y: float,
    width: float = 0.0,
    height: float = 0.0,
    *,
    mask: Sequence[str] | None = None,
    one_ways: bool = False,
) -> bool:
    """Whether terrain, a Solid or a rigid body overlaps a box centred on `x`, `y`, or holds that point.

    Whatever else has the role "blocking" counts too.

    One-way platforms count only with `one_ways`, as when an enemy checks for the end of its ledge.
    """
    search = ColliderSearch(world, False)
    return _is_blocked(search, lambda: _blocking_parts(world), (x, y, width, height), mask, one_ways)


def hits_solid(
    world: World,
    x: float,
    y: float,
    width: float = 0.0,
    height: float = 0.0,
    *,
    mask: Sequence[str] | None = None,
    one_ways: bool = False,
) -> bool:
    """As `is_blocked`, but for terrain and Solids alone, which a Body can never be inside."""
    check_box("is_blocked", x, y, width, height, mask)
    return ColliderSearch(world, False).is_blocked(x, y, width, height, mask, one_ways)


def _blocking_parts(world: World) -> set[int]:
    return {each.part for each in blockers_of(world)}


def raycast(
    world: World,
    x: float,
    y: float,
    to_x: float,
    to_y: float,
    *,
    mask: Sequence[str] | None = None,
    ignore: int = 0,
) -> Hit | None:
    """The first thing on the line between two points, in pixels, or None.

    With no `mask` it meets the terrain and every Collider but Triggers; with one, all that is on those layers.
    It skips the entity `ignore`, and meets a one-way platform only from above. From inside something, the hit
    is at distance 0 and has no normal.
    """
    return _cast(ColliderSearch(world, False), x, y, to_x, to_y, mask, ignore)


class SpatialIndex:
    """The colliders and the terrain as they stand now, in a spatial hash, for making many queries quickly.

    Later moves, spawns and despawns are not seen. So make one in each tick that needs it, and don't store it.
    """

    def __init__(self, world: World) -> None:
        self._search = ColliderSearch(world, True)
        self._blocking = _blocking_parts(world)

    def overlapping(
        self, x: float, y: float, width: float = 0.0, height: float = 0.0, mask: Sequence[str] | None = None
    ) -> list[int]:
        """What the function `overlapping` would have returned when the index was made."""
        check_box("overlapping", x, y, width, height, mask)
        return self._search.overlapping(x, y, width, height, mask)

    def is_blocked(
        self,
        x: float,
        y: float,
        width: float = 0.0,
        height: float = 0.0,
        mask: Sequence[str] | None = None,
        one_ways: bool = False,
    ) -> bool:
        """What the function `is_blocked` would have returned when the index was made."""
        return _is_blocked(self._search, lambda: self._blocking, (x, y, width, height), mask, one_ways)

    def raycast(
        self, x: float, y: float, to_x: float, to_y: float, mask: Sequence[str] | None = None, ignore: int = 0
    ) -> Hit | None:
        """What the function `raycast` would have returned when the index was made."""
        return _cast(self._search, x, y, to_x, to_y, mask, ignore)

    def nearest(
        self, x: float, y: float, radius: float, mask: Sequence[str] | None = None, ignore: int = 0
    ) -> int | None:
        """The entity, other than `ignore`, whose Collider comes nearest to a point and within `radius`, or None.

        A tie goes to the nearer centre, and then to the lower id. `mask` lists the layers to look at; None is all.
        """
        check_box("nearest", x, y, 0.0, 0.0, mask)
        if not radius >= 0:
            raise StepladderError(f"nearest: radius is {radius}; it must be 0 or more")
        return self._search.nearest(x, y, radius, mask, ignore) or None


def _is_blocked(
    search: ColliderSearch,
    blocking_parts: Callable[[], set[int]],
    box: tuple[float, float, float, float],
    mask: Sequence[str] | None,
    one_ways: bool,
) -> bool:
    """`blocking_parts` is called only if no terrain or Solid is in the box."""
    check_box("is_blocked", *box, mask)
    if search.is_blocked(*box, mask, bool(one_ways)):
        return True
    parts = blocking_parts()
    return bool(parts) and not parts.isdisjoint(search.overlapping(*box, mask))


def _cast(
    search: ColliderSearch, x: float, y: float, to_x: float, to_y: float, mask: Sequence[str] | None, ignore: int
) -> Hit | None:
    check_box("raycast", x, y, 0.0, 0.0, mask)
    check_box("the end of a raycast", to_x, to_y, 0.0, 0.0, mask)
    ray = search.cast(float(x), float(y), float(to_x), float(to_y), mask, ignore)
    time = ray.time
    if time == inf:
        return None
    dx, dy = ray.dx, ray.dy
    distance = time * sqrt(dx * dx + dy * dy)
    return Hit(ray.entity, ray.x + dx * time, ray.y + dy * time, ray.normal_x, ray.normal_y, distance)


def check_box(call: str, x: float, y: float, width: float, height: float, mask: Sequence[str] | None) -> None:
    try:
        finite("x", x)
        finite("y", y)
        not_negative("width", width)
        not_negative("height", height)
        check_mask(mask)
    except ValueError as error:
        raise StepladderError(f"{call}: {error}") from None
