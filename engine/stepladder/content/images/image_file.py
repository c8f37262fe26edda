"""A reference to an image, and the one way from it to pixels: `read_image`."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from stepladder.content.images import predecoded
from stepladder.content.images.animated_image import read_animated_image
from stepladder.content.images.aseprite_file import ASEPRITE_SUFFIXES, open_aseprite
from stepladder.content.images.aseprite_layers import flatten
from stepladder.content.images.decoding import opened_image, to_rgba
from stepladder.content.images.nine_slice import SlicedImage
from stepladder.core.errors import ContentError

if TYPE_CHECKING:
    from PIL.Image import Image

Rect: TypeAlias = tuple[int, int, int, int]  # left, top, width, height, from an image's top left

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tga", *ASEPRITE_SUFFIXES)


class PackedPart(NamedTuple):
    """A picture of `size` that an atlas holds at `rect`, trimmed from its top left by `trim`, and turned clockwise."""

    rect: Rect
    size: tuple[int, int]
    trim: tuple[int, int]
    rotation: int

    def cut(self, pixels: "Image") -> "Image":
        left, top, width, height = self.rect
        part = pixels.crop((left, top, left + width, top + height))
        if self.rotation:
            part = part.rotate(self.rotation, expand=True)
        x, y = self.trim
        return part.crop((-x, -y, self.size[0] - x, self.size[1] - y))


@dataclass(frozen=True, slots=True)
class ImageFile:
    """A hashable reference to an image, used as a cache key. Pixels of `color_key` become transparent."""

    path: Path
    color_key: tuple[int, int, int] | None = None
    data: bytes = field(default=b"", repr=False)  # the image itself, if it is embedded in the file at `path`
    frame: int | None = None  # which frame of an animation; None is the file as a still image
    slices: SlicedImage | None = None  # cropping, tiling or nine-slicing for `Assets.image` to apply
    premultiplied: bool = False  # whether the file's colours are multiplied by their alpha
    part: PackedPart | None = None  # if it is only this part of the file


def image_size(image: ImageFile) -> tuple[int, int]:
    """Width and height in pixels, from the file's header."""
    if image.part:
        return image.part.size
    if image.path.suffix.lower() in ASEPRITE_SUFFIXES:
        return open_aseprite(image.path).size
    if predecoded.IN_USE:
        return predecoded.load_predecoded(image.path, image.data).size
    with opened_image(image.path, image.data) as opened:
        return opened.size


def read_image(image: ImageFile) -> "Image":
    """Decode the image as RGBA, with the colour key made transparent. `Assets.image` caches this."""
    from PIL import ImageChops
    from PIL.Image import frombytes

    if predecoded.IN_USE:
        pixels = predecoded.load_predecoded(image.path, image.data).picture(image.frame)
    elif image.path.suffix.lower() in ASEPRITE_SUFFIXES:
        pixels = flatten(open_aseprite(image.path), image.frame or 0)
    elif image.frame is not None:
        frames = read_animated_image(image.path).frames
        if image.frame >= len(frames):
            raise ContentError(
                image.path, "", f"there is no frame {image.frame}; its frames are 0 to {len(frames) - 1}"
            )
        pixels = frames[image.frame].copy()
    else:
        with opened_image(image.path, image.data) as opened:
            pixels = to_rgba(opened)
    if image.part:
        pixels = image.part.cut(pixels)
    if image.premultiplied:
        pixels = frombytes("RGBa", pixels.size, pixels.tobytes()).convert("RGBA")
    if image.color_key is not None:
        *bands, alpha = pixels.split()
        red, green, blue = (
            band.point([0 if value == key else 255 for value in range(256)])
            for band, key in zip(bands, image.color_key, strict=True)
        )
        pixels.putalpha(ImageChops.darker(alpha, ImageChops.lighter(red, ImageChops.lighter(green, blue))))
    return pixels
