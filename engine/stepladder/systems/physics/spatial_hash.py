"""A spatial hash: a uniform grid of boxes, for broad-phase collision."""

from math import floor
from typing import Any, Final, Generic, TypeVar, final

from stepladder.systems.physics.boxes import Box

T = TypeVar("T", bound=Box)

_LINEAR_SCAN_LIMIT: Final = 12
_MAX_CELLS_PER_BOX: Final = 64
_SIZES_SAMPLED: Final = 256
_STRIDE: Final = 1237
_COLUMNS: Final = 0xFFFF  # a mask that keeps the arithmetic in small, positive integers
_EMPTY: Final[list[Any]] = []  # shared, so never changed


def _median(sizes: list[float]) -> float:
    return sorted(sizes)[len(sizes) // 2]


def _entity_of(box: Box) -> int:
    return box.entity


@final
class SpatialHash(Generic[T]):
    def __init__(self, boxes: list[T], cell_size: float = 2.0, scan_limit: int = _LINEAR_SCAN_LIMIT) -> None:
        """A cell is `cell_size` times as large as the median box. Larger cells are quicker to fill than to search.

        Up to `scan_limit` boxes get no cells, and are just looked through.
        """
        self.boxes = boxes
        self._buckets: list[list[T]] = _EMPTY  # a power of two of them, each shared by cells that are far apart
        self._last_bucket = 0
        self._large: list[T] = []
        self._coarser: SpatialHash[T] | None = None  # for the boxes that would cover too many of these cells
        self._query_count = 0
        self.is_in_order = True  # whether `near` gives boxes in the order in which they were added
        self._scale_x = self._scale_y = 0.0
        if len(boxes) > scan_limit:
            sample = boxes[:: len(boxes) // _SIZES_SAMPLED + 1]
            self._scale_x = 1.0 / max(16.0, cell_size * _median([box.right - box.left for box in sample]))
            self._scale_y = 1.0 / max(16.0, cell_size * _median([box.top - box.bottom for box in sample]))
            cells_across = 1.0 + 1.0 / cell_size
            self._buckets = [_EMPTY] * (128 << int(len(boxes) * cells_across * cells_across / 64.0).bit_length())
            self._last_bucket = len(self._buckets) - 1
            for box in boxes:
                box.last_query = 0
                self.insert(box)
            if _LINEAR_SCAN_LIMIT < len(self._large) < len(boxes):
                self._coarser, self._large = SpatialHash(self._large), []

    def insert(self, box: T) -> None:
        """Add one of `boxes` to the cells that it covers now. Call it again after the box has moved."""
        scale_x, scale_y = self._scale_x, self._scale_y
        if scale_x == 0.0:
            return
        first_column, last_column = floor(box.left * scale_x), floor(box.right * scale_x)
        first_row, last_row = floor(box.bottom * scale_y), floor(box.top * scale_y)
        if (last_column - first_column + 1) * (last_row - first_row + 1) > _MAX_CELLS_PER_BOX:
            self._large.append(box)
            self.is_in_order = False
            return
        for column in range(first_column, last_column + 1):
            for row in range(first_row, last_row + 1):
                number = ((column & _COLUMNS) * _STRIDE + row) & self._last_bucket
                bucket = self._buckets[number]
                if not bucket:
                    self._buckets[number] = [box]
                elif bucket[-1] is not box:
                    bucket.append(box)

    def near(self, x: float, y: float) -> list[T]:
        """The boxes that may hold a point, and some that don't. Leave the list as it is."""
        if self._scale_x == 0.0:
            return self.boxes
        column, row = floor(x * self._scale_x), floor(y * self._scale_y)
        found = self._buckets[((column & _COLUMNS) * _STRIDE + row) & self._last_bucket]
        if self._coarser is not None:
            found = found + self._coarser.near(x, y)
        if self._large:
            return found + self._large if found else self._large
        return found

    def query(self, left: float, bottom: float, right: float, top: float, in_order: bool = True) -> list[T]:
        """The boxes that touch or overlap a region: in entity order, unless that is not needed."""
        found: list[T] = []
        self._query_count += 1
        if self._scale_x == 0.0:
            _collect(self.boxes, found, self._query_count, left, bottom, right, top)
        else:
            self.gather(found, self._query_count, left, bottom, right, top)
        if len(found) > 1 and in_order:
            found.sort(key=_entity_of)
        return found

    def gather(self, found: list[T], query: int, left: float, bottom: float, right: float, top: float) -> None:
        """Add to `found` the boxes in a region that the query with this number has not met yet."""
        scale_x, scale_y = self._scale_x, self._scale_y
        if ((right - left) * scale_x + 1.0) * ((top - bottom) * scale_y + 1.0) > len(self.boxes):
            _collect(self.boxes, found, query, left, bottom, right, top)
            return
        if self._large:
            _collect(self._large, found, query, left, bottom, right, top)
        if self._coarser is not None:
            self._coarser.gather(found, query, left, bottom, right, top)
        for column in range(floor(left * scale_x), floor(right * scale_x) + 1):
            for row in range(floor(bottom * scale_y), floor(top * scale_y) + 1):
                bucket = self._buckets[((column & _COLUMNS) * _STRIDE + row) & self._last_bucket]
                if bucket:
                    _collect(bucket, found, query, left, bottom, right, top)


def _collect(boxes: list[T], found: list[T], query: int, left: float, bottom: float, right: float, top: float) -> None:
    for box in boxes:
        touches = box.left <= right and box.right >= left and box.bottom <= top and box.top >= bottom
        if touches and box.last_query != query:
            box.last_query = query
            found.append(box)
