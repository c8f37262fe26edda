"""Paths for a body that moves freely: whole ones for `find_path`, and the next waypoint for a seeker."""

from typing import Final

from stepladder.features.seek.clearance_grid import ClearanceGrid, clearance_grid
from stepladder.features.seek.components import Seek
from stepladder.features.seek.flow_field import FlowField
from stepladder.features.seek.obstacles import Obstacles

_LOOK_AHEAD: Final = 6  # nodes
_MAX_CACHED_NODES: Final = 300_000  # in all the fields of one grid
_SHORT_WAY: Final = 64  # tiles; a longer straight line is left for the search to find


def whole_path(
    obstacles: Obstacles, x: float, y: float, to_x: float, to_y: float, width: float, height: float
) -> list[tuple[float, float]] | None:
    wide, high = max(width * 0.5, 0.001), max(height * 0.5, 0.001)
    if not (obstacles.is_clear(x, y, x, y, wide, high) and obstacles.is_clear(to_x, to_y, to_x, to_y, wide, high)):
        return None
    is_short = abs(to_x - x) + abs(to_y - y) < _SHORT_WAY * obstacles.grid.tile_width or obstacles.grid.columns == 0
    if is_short and obstacles.is_clear(x, y, to_x, to_y, wide, high):
        return [(to_x, to_y)]
    for fine in (False, True):
        grid = clearance_grid(obstacles, width, height, fine, x, y, to_x, to_y)
        if grid is not None:
            field = FlowField(grid, to_x, to_y, grid.links(to_x, to_y))
            start = field.best_start(x, y)
            if start >= 0:
                return _trim_ends(grid, [(x, y), *_pull_string(field, start), (to_x, to_y)])[1:]
    return [(to_x, to_y)] if not is_short and obstacles.is_clear(x, y, to_x, to_y, wide, high) else None


def _pull_string(field: FlowField, start: int) -> list[tuple[float, float]]:
    """String pulling: of the nodes at which the route turns, keep those that a straight line can't skip."""
    grid, following = field.grid, field.following
    kept, last_turn, node = [start], start, start
    while following[node] >= 0:
        before, node = node, following[node]
        if following[node] < 0 or following[node] - node != node - before:
            if last_turn != kept[-1] and not grid.sees(kept[-1], node):
                kept.append(last_turn)
            last_turn = node
    if node != start:
        kept.append(node)
    return [(grid.x_of(each), grid.y_of(each)) for each in kept]


def _trim_ends(grid: ClearanceGrid, points: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """The first and last nodes only join the ends to the grid, and are often needless."""
    for index in (1, -2):
        if len(points) > 2:
            before, point, after = points[index - 1], points[index], points[index + 1]
            if point in (before, after) or grid.is_clear(before[0], before[1], after[0], after[1]):
                del points[index]
    return points


def plan_waypoint(obstacles: Obstacles, seek: Seek, x: float, y: float, width: float, height: float) -> bool:
    """Set the seeker's next move, and return whether there is a path. Seekers of one size and goal share a field."""
    for fine in (False, True):
        field = _field_for(obstacles, seek, x, y, width, height, fine)
        node = -1 if field is None else field.best_start(x, y)
        if field is not None and node >= 0:
            _look_ahead(field, seek, node, x, y)
            return True
    seek.move = "direct"
    return obstacles.is_clear(x, y, seek.goal_x, seek.goal_y, max(width * 0.5, 0.001), max(height * 0.5, 0.001))


def _field_for(
    obstacles: Obstacles, seek: Seek, x: float, y: float, width: float, height: float, fine: bool
) -> FlowField | None:
    to_x, to_y = seek.goal_x, seek.goal_y
    last = obstacles.last_field
    if isinstance(last, FlowField) and not fine and obstacles.last_journey == (width, height, to_x, to_y):
        return last
    grid = clearance_grid(obstacles, width, height, fine, x, y, to_x, to_y)
    if grid is None:
        return None
    field: FlowField | None = grid.fields.get((to_x, to_y))
    if field is None:
        field = FlowField(grid, to_x, to_y, grid.links(to_x, to_y) or _nodes_facing(grid, to_x, to_y))
        if len(grid.fields) >= 256 or len(grid.fields) * grid.columns * grid.rows > _MAX_CACHED_NODES:
            del grid.fields[next(iter(grid.fields))]
        grid.fields[to_x, to_y] = field
    if not fine and obstacles.grid.columns > 0:  # with no terrain, the grid depends on where the seeker is
        obstacles.last_field, obstacles.last_journey = field, (width, height, to_x, to_y)
    return field


def _nodes_facing(grid: ClearanceGrid, x: float, y: float) -> list[int]:
    """For a goal where the body doesn't fit: the nearest nodes, of those with a view of it unless it is buried."""
    nodes = grid.nodes_around(x, y, 3 + int(max(grid.half_width / grid.step_x, grid.half_height / grid.step_y)))
    obstacles = grid.obstacles
    if obstacles.is_clear(x, y, x, y, 0.001, 0.001):
        nodes = [node for node in nodes if obstacles.is_clear(x, y, grid.x_of(node), grid.y_of(node), 0.001, 0.001)]
    least = min([grid.distance_to(node, x, y) for node in nodes]) if nodes else 0.0
    return [node for node in nodes if grid.distance_to(node, x, y) <= least + 0.5 * grid.step_x]


def _look_ahead(field: FlowField, seek: Seek, start: int, x: float, y: float) -> None:
    """Aim at a node some way along the route, or at a nearer one if something is in the way."""
    grid, following = field.grid, field.following
    steps = _LOOK_AHEAD
    while True:
        node = start
        for _ in range(steps):
            node = following[node] if following[node] >= 0 else node
        at_end = following[node] < 0
        if at_end and (grid.distance_to(node, x, y) < 1.0 or grid.is_clear(x, y, seek.goal_x, seek.goal_y)):
            seek.move = "direct"
            return
        on_start = steps == 1 and grid.distance_to(start, x, y) < 0.01
        if steps == 0 or on_start or grid.is_clear(x, y, grid.x_of(node), grid.y_of(node)):
            seek.move, seek.next_x, seek.next_y = "walk", grid.x_of(node), grid.y_of(node)
            return
        steps //= 2
