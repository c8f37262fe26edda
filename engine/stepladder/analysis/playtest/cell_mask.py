"""Sets of cells around the hero, as the bits of an int, so that comparing two is one operation."""

from collections.abc import Iterable
from functools import lru_cache

CellMask = int
CellRange = tuple[int, int, int, int]  # the first and last columns and rows: left, bottom, right, top

_REACH = 20  # cells; whatever is further off counts as being on the rim
_WIDTH = 2 * _REACH + 1


def mask_of(ranges: Iterable[CellRange], column: int, row: int) -> CellMask:
    """The cells in these ranges, as seen from one cell."""
    mask = 0
    for left, bottom, right, top in ranges:
        mask |= _block(left - column, bottom - row, right - column, top - row)
    return mask


def within(cells: int) -> CellMask:
    """The cells that are at most so far from the hero's."""
    return mask_of([(-cells, -cells, cells, cells)], 0, 0)


@lru_cache(20_000)
def _block(*offsets: int) -> CellMask:
    left, bottom, right, top = (min(max(offset, -_REACH), _REACH) + _REACH for offset in offsets)
    line = (2 << right) - (1 << left)
    return sum(line << (_WIDTH * row) for row in range(bottom, top + 1))
