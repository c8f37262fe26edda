"""Implements LDtk's tile render modes (Stretch, FitInside, Cover, Repeat, NineSlice and so on) for entities.

Over an entity of more than four million pixels, the tile is stretched whatever its mode.
"""

from math import ceil

from stepladder.content.images.image_file import Rect
from stepladder.content.images.nine_slice import Slice, SlicedImage
from stepladder.content.readers.table import Table

Pair = tuple[float, float]

# An image is generated for each entity size. Beyond these limits the tile is stretched instead.
_MAX_SIDE = 16384
_MAX_PIXELS = 2048 * 2048


def fit_tile(definition: Table, rect: Rect, size: Pair, pivot: Pair) -> tuple[Pair, SlicedImage | None]:
    """Return the size at which the tile is drawn, and how to slice it first (None to draw it whole)."""
    mode, tile = definition.text("tileRenderMode", "Stretch"), rect[2:]
    scales = size[0] / tile[0], size[1] / tile[1]
    if mode == "FitInside":
        return (tile[0] * min(scales), tile[1] * min(scales)), None
    if mode == "FullSizeUncropped":
        return tile, None
    if mode == "FullSizeCropped":
        size = min(size[0], tile[0]), min(size[1], tile[1])
    if size == tile or min(size) < 1 or max(size) > _MAX_SIDE or size[0] * size[1] > _MAX_PIXELS:
        return size, None
    if mode in ("Cover", "FullSizeCropped"):
        scale = max(scales) if mode == "Cover" else 1.0
        across, down = (_cropped(rect[axis], tile[axis], size[axis], scale, pivot[axis]) for axis in (0, 1))
    elif mode in ("Repeat", "NineSlice"):
        top, right, bottom, left = _borders(definition) if mode == "NineSlice" else (0, 0, 0, 0)
        across = _sliced(rect[0], tile[0], round(size[0]), left, right)
        down = _sliced(rect[1], tile[1], round(size[1]), top, bottom)
    else:
        return size, None
    return size, SlicedImage(across, down)


def _cropped(start: int, length: int, size: float, scale: float, pivot: float) -> tuple[Slice, ...]:
    """The visible part of a scaled tile along one axis, around the pivot. Scaling down keeps the full resolution."""
    visible = min(size / scale, length)
    return (Slice(start + (length - visible) * min(max(pivot, 0.0), 1.0), visible, ceil(max(size, visible))),)


def _sliced(start: int, length: int, size: int, first: int, last: int) -> tuple[Slice, ...]:
    """One axis of a nine-slice: two fixed borders and a repeated middle."""
    first = min(first, length - 1, size)
    last = min(last, length - 1 - first, size - first)
    slices = (
        Slice(start, first, first),
        Slice(start + first, length - first - last, size - first - last, repeats=True),
        Slice(start + length - last, last, last),
    )
    return tuple(each for each in slices if each.size)


def _borders(definition: Table) -> list[int]:
    borders = definition.items("nineSliceBorders") or [0, 0, 0, 0]
    if len(borders) != 4 or not all(isinstance(each, int) and each >= 0 for each in borders):
        raise definition.invalid("nineSliceBorders", "four widths in pixels: top, right, bottom and left")
    return borders
