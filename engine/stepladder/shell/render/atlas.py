"""Texture atlas: packs every image into the pages of one texture array, so that any mix draws in one call."""

import weakref
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from stepladder.shell.render import quads

PAGE = 1024
"""A page's width and height in pixels. A larger image is split into several regions."""

MAX_REGION = PAGE - 2


class Upload(NamedTuple):
    """A pending texture upload: premultiplied pixels, bottom row first, and their position in the atlas."""

    x: int
    y: int
    page: int
    width: int
    height: int
    pixels: bytes


@dataclass(frozen=True, slots=True)
class AtlasImage:
    """An image in the atlas.

    Each region is its left, bottom, width and height in the image, then its x, y and page in the atlas.
    """

    width: int
    height: int
    regions: tuple[tuple[int, int, int, int, int, int, int], ...]

    def template(
        self,
        x: float = 0.0,
        y: float = 0.0,
        size: tuple[float, float] | None = None,
        uv_offset: tuple[float, float] = (0.0, 0.0),
    ) -> quads.QuadTemplate:
        """Return a quad template with one quad for each region.

        To make the image part of something larger, as a glyph is of a text, give that thing's `size` and the image's
        (x, y) in it. `uv_offset` shifts sampling right and up by less than one texel.
        """
        width, height = size or (self.width, self.height)
        return [
            b"",
            *(
                quads.pack_region(
                    x + left,
                    y + bottom,
                    region_width,
                    region_height,
                    width,
                    height,
                    u + uv_offset[0],
                    v + uv_offset[1],
                    page,
                )
                for left, bottom, region_width, region_height, u, v, page in self.regions
            ),
        ]


class Atlas:
    """The CPU side of the atlas. It needs no OpenGL: the GL back end copies `uploads` to the GPU."""

    def __init__(self) -> None:
        self.generation = 0
        self.clear()

    def clear(self) -> None:
        """Empty the atlas and increment `generation`. Every AtlasImage returned so far becomes invalid."""
        self.generation += 1
        self.uploads: list[Upload] = []
        self._used_heights: list[int] = []
        self._shelves: dict[int, tuple[int, int, int]] = {}
        self._images: dict[int, tuple[weakref.ref[object], dict[Hashable, AtlasImage]]] = {}
        self.white = self._add(Image.new("RGBA", (1, 1), "white")).template()  # first: the shader looks for it there

    @property
    def pages(self) -> int:
        return len(self._used_heights)

    def get_or_add(self, source: object, key: Hashable, draw: Callable[[], Image.Image]) -> AtlasImage:
        """Return the image cached under `source` and `key`. On first use, `draw()` is called to create it."""
        cached = self._images.get(id(source))
        if cached is None or cached[0]() is not source:
            cached = self._images[id(source)] = (weakref.ref(source), {})
        if key not in cached[1]:
            cached[1][key] = self._add(draw())
        return cached[1][key]

    def sub_image(self, image: Image.Image, rect: tuple[int, int, int, int]) -> AtlasImage:
        """Return the rectangle (left, top, width, height) of an image, adding it on first use."""
        left, top, width, height = rect
        return self.get_or_add(image, rect, lambda: image.crop((left, top, left + width, top + height)))

    def _add(self, image: Image.Image) -> AtlasImage:
        width, height = image.size
        flipped = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        opaque_box = flipped.getbbox()
        if opaque_box is None:
            return AtlasImage(width, height, ())
        # Trim transparent margins, which cost fill rate. One pixel stays, for filtered edges to fade into.
        left, bottom = max(opaque_box[0] - 1, 0), max(opaque_box[1] - 1, 0)
        right, top = min(opaque_box[2] + 1, width), min(opaque_box[3] + 1, height)
        padded = _extruded(flipped.convert("RGBa"))
        regions = []
        for y in range(bottom, top, MAX_REGION):
            for x in range(left, right, MAX_REGION):
                region_width, region_height = min(MAX_REGION, right - x), min(MAX_REGION, top - y)
                u, v, page = self._allocate(region_width + 2, region_height + 2)
                pixels = padded.crop((x, y, x + region_width + 2, y + region_height + 2)).tobytes()
                self.uploads.append(Upload(u, v, page, region_width + 2, region_height + 2, pixels))
                regions.append((x, y, region_width, region_height, u + 1, v + 1, page))
        return AtlasImage(width, height, tuple(regions))

    def _allocate(self, width: int, height: int) -> tuple[int, int, int]:
        """Allocate a rectangle by shelf packing, where images of similar height share a row. Return x, y and page."""
        height = -(-height // 8) * 8
        x, y, page = self._shelves.get(height, (PAGE, 0, 0))
        if x + width > PAGE:
            page = next((page for page, top in enumerate(self._used_heights) if top + height <= PAGE), self.pages)
            if page == self.pages:
                self._used_heights.append(0)
            x, y = 0, self._used_heights[page]
            self._used_heights[page] += height
        self._shelves[height] = (x + width, y, page)
        return x, y, page


def _extruded(image: Image.Image) -> Image.Image:
    """Return the image with its edge pixels repeated outwards, to prevent texture bleeding."""
    width, height = image.size
    padded = Image.new(image.mode, (width + 2, height + 2))
    for x in (0, 2, 1):
        padded.paste(image, (x, 1))
    padded.paste(padded.crop((0, 1, width + 2, 2)), (0, 0))
    padded.paste(padded.crop((0, height, width + 2, height + 1)), (0, height + 1))
    return padded
