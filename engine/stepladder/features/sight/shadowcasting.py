"""Symmetric shadowcasting, as Albert Ford describes it: if one open cell sees another, that one sees it too.

Each quadrant is scanned a line at a time, between two slopes. They are fractions of whole numbers, so it is exact.
"""

from collections.abc import Callable, Iterator
from math import floor

Cell = tuple[int, int]

_QUADRANTS = ((0, 1, 1, 0), (0, -1, 1, 0), (1, 0, 0, 1), (-1, 0, 0, 1))  # a step outwards, and one across


def cast(column: int, row: int, radius: float, blocks: Callable[[int, int], bool]) -> Iterator[Cell]:
    """Yield the cells that are seen from one, walls among them. Some come twice. `blocks` must close the level in."""
    yield column, row
    limit = radius * (radius + 1)  # half a cell more, so that the circle has no lone cell at each pole
    for out_x, out_y, across_x, across_y in _QUADRANTS:
        lines = [(1, -1, 1, 1, 1)]
        while lines:
            depth, low, low_under, high, high_under = lines.pop()
            if depth > floor(radius):
                continue
            first = (2 * depth * low + low_under) // (2 * low_under)
            last = -((high_under - 2 * depth * high) // (2 * high_under))
            was_wall = None
            for across in range(first, last + 1):
                x, y = column + depth * out_x + across * across_x, row + depth * out_y + across * across_y
                is_wall = blocks(x, y)
                centre_is_lit = across * low_under >= depth * low and across * high_under <= depth * high
                if (is_wall or centre_is_lit) and depth * depth + across * across <= limit:
                    yield x, y
                if was_wall and not is_wall:
                    low, low_under = 2 * across - 1, 2 * depth
                elif is_wall and was_wall is False:
                    lines.append((depth + 1, low, low_under, 2 * across - 1, 2 * depth))
                was_wall = is_wall
            if was_wall is False:
                lines.append((depth + 1, low, low_under, high, high_under))
