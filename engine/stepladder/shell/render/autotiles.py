"""Chooses the frame of a TileArt that a cell shows. docs/levels.md has the layouts."""

from collections.abc import Callable

SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))
"""Up, right, down and left, which are worth 1, 2, 4 and 8."""

_AROUND = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


def _without_loose_corners(mask: int) -> int:
    """A corner counts only if both the sides next to it do."""
    return mask & (0b01010101 | (mask << 1 & (mask >> 1 | mask << 7)))


_BLOB = {mask: index for index, mask in enumerate(sorted(set(map(_without_loose_corners, range(256)))))}


def frame_for(count: int, column: int, row: int, joins: Callable[[int, int], bool]) -> int:
    """Which of `count` frames to show. `joins` says whether the cell runs on into the one at a column and row."""
    if count == 16:
        return sum(joins(column + right, row + up) << bit for bit, (right, up) in enumerate(SIDES))
    if count in (47, 48):  # 47 fill no rectangle, so a sheet has one to spare
        mask = sum(joins(column + right, row + up) << bit for bit, (right, up) in enumerate(_AROUND))
        return _BLOB[_without_loose_corners(mask)]
    mixed = (column * 0x9E3779B1 ^ row * 0x85EBCA77) & 0xFFFFFFFF
    return ((mixed ^ mixed >> 15) * 0x2C1B3C6D >> 20) % count
