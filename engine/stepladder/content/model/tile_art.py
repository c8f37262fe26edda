"""TileArt: the pictures of one kind of terrain in a text level."""

from dataclasses import dataclass
from typing import TypeAlias, final


@final
@dataclass(frozen=True, slots=True)
class TileArt:
    """Some `frames` of the sheet `image`, or by default all of them.

    16 frames are autotiled by a cell's four sides, and 47 by its corners too. Any other number are variants.

    A frame is scaled to a cell's width.
    """

    image: str
    frames: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if not self.image or min(self.frames, default=0) < 0:
            raise ValueError("a tile's art is the name of a sheet, with frames from 0 up")


TileLook: TypeAlias = TileArt | tuple[int, ...]
"""Pictures, or a colour that fills the cell."""
