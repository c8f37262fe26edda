"""The sprite sheet model: numbered frames, named animation clips and named slices. It holds no pixels."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from stepladder.components.clips import Clip
from stepladder.components.slices import SpriteSlice
from stepladder.content.images.image_file import ImageFile, PackedPart, Rect
from stepladder.core.state_types import Static

if TYPE_CHECKING:
    from PIL.Image import Image


@dataclass(frozen=True, slots=True)
class Frame:
    """One frame of a sheet, `width` by `height` pixels before trimming. `Assets.frame` returns its pixels."""

    image: ImageFile
    rect: Rect
    width: int
    height: int
    trim: tuple[int, int] = (0, 0)  # the offset of `rect` from the untrimmed frame's top left
    rotation: int = 0  # how far the atlas packer turned it, in degrees clockwise
    name: str = field(default="", compare=False)
    center: Rect | None = field(default=None, compare=False)  # the part that stretches, if it is a nine-slice panel

    @property
    def part(self) -> PackedPart:
        return PackedPart(self.rect, (self.width, self.height), self.trim, self.rotation)

    def cut(self, pixels: "Image") -> "Image":
        """Crop this frame from its image, undoing rotation and trimming."""
        return self.part.cut(pixels)


@dataclass(slots=True, kw_only=True, eq=False)
class Sheet(Static):
    """A sprite's frames and its named clips and slices. A single image is a sheet of one frame."""

    frames: tuple[Frame, ...]
    clips: Mapping[str, Clip] = field(default_factory=dict)
    slices: Mapping[str, SpriteSlice] = field(default_factory=dict)
    files: tuple[Path, ...] = ()  # its own file or folder, then every one that it depends on
