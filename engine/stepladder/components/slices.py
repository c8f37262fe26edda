"""Slices, which are named rectangles on a sheet's frames."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import final

from stepladder.core.state_types import Static


@final
@dataclass(frozen=True, slots=True)
class SliceKey(Static):
    """A slice as it is from `frame` on, in pixels from the top left of a frame of `frame_size`.

    `pivot` is a point, and `center` the left, top, width and height of a nine-slice panel's middle. Both are
    measured from the slice's own top left.
    """

    frame: int
    frame_size: tuple[int, int]
    left: int = 0
    top: int = 0
    width: int = 0
    height: int = 0
    pivot: tuple[float, float] | None = None
    center: tuple[int, int, int, int] | None = None


@final
@dataclass(frozen=True, slots=True)
class SpriteSlice(Static):
    """A rectangle that may move, appear and disappear from frame to frame. Its `keys` are in frame order."""

    keys: tuple[SliceKey, ...]

    def at(self, frame: int) -> SliceKey | None:
        """The slice on a frame, or None if it is absent there."""
        index = bisect_right(self.keys, frame, key=lambda key: key.frame)
        key = self.keys[index - 1] if index else None
        return key if key and key.width and key.height else None
