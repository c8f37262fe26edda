"""The public `find_path`."""

from collections.abc import Sequence

from stepladder.core.world import World
from stepladder.features.seek.obstacles import obstacles_of
from stepladder.features.seek.top_down_paths import whole_path
from stepladder.runtime.spatial_queries import check_box


def find_path(
    world: World,
    x: float,
    y: float,
    to_x: float,
    to_y: float,
    width: float = 12,
    height: float = 12,
    *,
    mask: Sequence[str] | None = None,
    ignore: int = 0,
) -> list[tuple[float, float]] | None:
    """The points that take the centre of a box to a goal, round all that is solid, or None if there is no way.

    The last point is the goal, and the start is left out. The path is no longer than the best eight-way path over the
    tiles, and the box overlaps nothing along it. `mask` lists the layers that block; None is all. It passes the entity
    `ignore`. Gravity plays no part.

    It is None too if the box doesn't fit at either end. A slope counts as the box around it, and paths stay within the
    level. A gap that is off the tiles' grid needs a quarter of a tile to spare, and is only used where there is no
    other way, in a level of up to about 4,000 tiles.
    """
    check_box("find_path", x, y, width, height, mask)
    check_box("the goal of find_path", to_x, to_y, width, height, mask)
    obstacles = obstacles_of(world, mask, None, ignore)
    return whole_path(obstacles, float(x), float(y), float(to_x), float(to_y), float(width), float(height))
