"""Packs every picture into the pages of one texture, so that any mix of them draws in one call."""

import weakref
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from stepladder.shell.render import quads

PAGE = 1024
"""Pixels along a page's side. A larger picture is cut into pieces."""

_PIECE = PAGE - 2


class Upload(NamedTuple):
    """Premultiplied pixels, bottom row first, and where they belong."""

    x: int
    y: int
    page: int
    width: int
    height: int
    pixels: bytes


@dataclass(frozen=True, slots=True)
class Picture:
    """A picture in the atlas. A piece is left, bottom, width and height in it, then x, y and page there."""

    width: int
    height: int
    pieces: tuple[tuple[int, int, int, int, int, int, int], ...]

    def stamp(
        self,
        x: float = 0.0,
        y: float = 0.0,
        size: tuple[float, float] | None = None,
        nudge: tuple[float, float] = (0.0, 0.0),
    ) -> quads.Stamp:
        """Its pieces, on their own or at (x, y) inside something larger of this `size`.

        They are sampled a `nudge` of under one texel further right and up.
        """
        width, height = size or (self.width, self.height)
        return [
            b"",
            *(
                quads.piece(x + left, y + bottom, across, up, width, height, u + nudge[0], v + nudge[1], page)
                for left, bottom, across, up, u, v, page in self.pieces
            ),
        ]


class Atlas:
    """Needs no OpenGL: the painter copies `uploads` to the graphics card."""

    def __init__(self) -> None:
        self.generation = 0
        self.clear()

    def clear(self) -> None:
        """Start again. Every Picture handed out so far is void, as the new `generation` shows."""
        self.generation += 1
        self.uploads: list[Upload] = []
        self._tops: list[int] = []
        self._shelves: dict[int, tuple[int, int, int]] = {}
        self._pictures: dict[int, tuple[weakref.ref[object], dict[Hashable, Picture]]] = {}
        self.white = self._add(Image.new("RGBA", (1, 1), "white")).stamp()

    @property
    def pages(self) -> int:
        return len(self._tops)

    def picture(self, source: object, key: Hashable, draw: Callable[[], Image.Image]) -> Picture:
        """The picture called `key` that comes from `source`, drawn the first time that it is asked for."""
        known = self._pictures.get(id(source))
        if known is None or known[0]() is not source:
            known = self._pictures[id(source)] = (weakref.ref(source), {})
        if key not in known[1]:
            known[1][key] = self._add(draw())
        return known[1][key]

    def part(self, image: Image.Image, rect: tuple[int, int, int, int]) -> Picture:
        """The rectangle (left, top, width, height) of an image."""
        left, top, width, height = rect
        return self.picture(image, rect, lambda: image.crop((left, top, left + width, top + height)))

    def _add(self, image: Image.Image) -> Picture:
        width, height = image.size
        upright = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        drawn = upright.getbbox()
        if drawn is None:
            return Picture(width, height, ())
        # Clear margins cost as much to fill as paint does. One pixel stays, for smooth edges to fade into.
        left, bottom = max(drawn[0] - 1, 0), max(drawn[1] - 1, 0)
        right, top = min(drawn[2] + 1, width), min(drawn[3] + 1, height)
        padded = _extruded(upright.convert("RGBa"))
        pieces = []
        for y in range(bottom, top, _PIECE):
            for x in range(left, right, _PIECE):
                across, up = min(_PIECE, right - x), min(_PIECE, top - y)
                u, v, page = self._find_room(across + 2, up + 2)
                pixels = padded.crop((x, y, x + across + 2, y + up + 2)).tobytes()
                self.uploads.append(Upload(u, v, page, across + 2, up + 2, pixels))
                pieces.append((x, y, across, up, u + 1, v + 1, page))
        return Picture(width, height, tuple(pieces))

    def _find_room(self, width: int, height: int) -> tuple[int, int, int]:
        """Shelf packing: pictures of about one height stand side by side."""
        height = -(-height // 8) * 8
        x, y, page = self._shelves.get(height, (PAGE, 0, 0))
        if x + width > PAGE:
            page = next((page for page, top in enumerate(self._tops) if top + height <= PAGE), self.pages)
            if page == self.pages:
                self._tops.append(0)
            x, y = 0, self._tops[page]
            self._tops[page] += height
        self._shelves[height] = (x + width, y, page)
        return x, y, page


def _extruded(image: Image.Image) -> Image.Image:
    """With its edge pixels repeated outwards, so that sampling at an edge never shows a seam."""
    width, height = image.size
    padded = Image.new(image.mode, (width + 2, height + 2))
    for x in (0, 2, 1):
        padded.paste(image, (x, 1))
    padded.paste(padded.crop((0, 1, width + 2, 2)), (0, 0))
    padded.paste(padded.crop((0, height, width + 2, height + 1)), (0, height + 1))
    return padded
