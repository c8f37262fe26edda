"""Sets of cells around the hero, as the bits of an int, so that comparing two is one operation."""

from collections.abc import Iterable
from functools import cache

CellMask = int
CellRange = tuple[int, int, int, int]  # the first and last columns and rows: left, bottom, right, top

_REACH = 20  # cells; whatever is further off counts as being on the rim
_WIDTH = 2 * _REACH + 1


def mask_of(ranges: Iterable[CellRange], column: int, row: int) -> CellMask:
    """The cells in these ranges, as seen from one cell."""
    mask = 0
    for left, bottom, right, top in ranges:
        mask |= _block(_clamped(left - column), _clamped(bottom - row), _clamped(right - column), _clamped(top - row))
    return mask


def within(cells: int) -> CellMask:
    """The cells that are at most so far from the hero's."""
    return mask_of([(-cells, -cells, cells, cells)], 0, 0)


def _clamped(offset: int) -> int:
    return 0 if offset < -_REACH else 2 * _REACH if offset > _REACH else offset + _REACH


@cache
def _block(left: int, bottom: int, right: int, top: int) -> CellMask:
    line = (2 << right) - (1 << left)
    return sum(line << (_WIDTH * row) for row in range(bottom, top + 1))
