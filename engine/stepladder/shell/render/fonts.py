"""Loads fonts and rasterises glyphs: the built-in pixel font, a game's font files, and system fallback fonts."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from math import ceil
from pathlib import Path
from typing import NamedTuple, Protocol

from PIL import Image, ImageDraw, ImageFont

from stepladder.content.assets import Assets
from stepladder.content.files.paths import locate
from stepladder.content.files.read import read_bytes
from stepladder.content.images import pixel_font
from stepladder.content.readers.bitmap_font import DEFAULT_SIZE, FONT_SUFFIXES, BitmapFontFile, split_font_name
from stepladder.core.errors import ContentError

MAX_SIZE = 512
_TYPICAL_CAP_HEIGHT = 0.72  # cap height as a fraction of a font's size
_MIN_FALLBACK_SIZE = 11
NO_CHARACTER = "\U0010fffe"
_ARCADE_FONT = ":resources:fonts/ttf/Liberation/Liberation_Sans_Regular.ttf"
# Windows and macOS have no fontconfig to ask. Pillow finds these in their font folders.
_SYSTEM_FILES = (
    *("segoeui.ttf", "seguisym.ttf", "msyh.ttc", "msgothic.ttc", "malgun.ttf", "Nirmala.ttf", "seguiemj.ttf"),
    *("Arial Unicode.ttf", "Hiragino Sans GB.ttc", "AppleSDGothicNeo.ttc", "Apple Symbols.ttf"),
)


class Glyph(NamedTuple):
    """A character's alpha mask, and the offset of its bottom left from the pen on the baseline, in mask pixels.

    A bitmap font's glyph may have colours of its own, and then `mask` is in RGBA.
    """

    mask: Image.Image
    x: int
    y: int


class Font(Protocol):
    """A source of glyphs and their metrics. Lengths are in virtual pixels."""

    line_height: int
    descent: int

    def has(self, character: str) -> bool:
        """Return whether the font has a glyph of its own for the character."""

    def advance(self, character: str, following: str) -> float:
        """Return the advance width, with kerning. `following` is empty at the end of a line."""

    def glyph(self, character: str, oversampling: int) -> Glyph:
        """Rasterise the character at `oversampling` times the font's size."""


def load_font(name: str, assets: Assets, *, smooth: bool) -> Font:
    """The font called "file" or "file:size", or the built-in one for an empty name."""
    if not name:
        return PixelFont(smooth)
    if metrics := assets.bitmap_font(name):
        return BitmapFont(metrics, assets, smooth)
    file, size = split_font_name(name)
    size = DEFAULT_SIZE if size is None else size
    if not 1 <= size <= MAX_SIZE:
        raise ContentError(file, "", f"a font's size is from 1 to {MAX_SIZE} pixels, not {size}")
    path = assets.path(file, FONT_SUFFIXES)
    try:
        return FileFont(read_bytes(path), size, smooth)
    except OSError as error:
        raise ContentError(path, "", f"this is not a TrueType or OpenType font ({error})") from None


class PixelFont:
    """The built-in font."""

    line_height = pixel_font.LINE_HEIGHT
    descent = pixel_font.LINE_HEIGHT - pixel_font.BASELINE

    def __init__(self, smooth: bool) -> None:
        self._smooth = smooth

    def has(self, character: str) -> bool:
        return self._rows(character) is not None

    def advance(self, character: str, following: str) -> float:
        if rows := self._rows(character):
            return len(rows[0]) + bool(following)
        return _fallback(character, _MIN_FALLBACK_SIZE, self._smooth).advance(character, "")

    def glyph(self, character: str, oversampling: int) -> Glyph:
        rows = self._rows(character)
        if not rows:
            return _fallback(character, _MIN_FALLBACK_SIZE, self._smooth).glyph(character, oversampling)
        size = (len(rows[0]), len(rows))
        mask = Image.frombytes("L", size, bytes(255 * (cell == "#") for row in rows for cell in row))
        enlarged = mask.resize((size[0] * oversampling, size[1] * oversampling), Image.Resampling.NEAREST)
        return Glyph(enlarged, 0, -self.descent * oversampling)

    _rows = staticmethod(lru_cache(maxsize=4096)(pixel_font.glyph_rows))


class BitmapFont:
    """A BMFont: glyphs cut from images."""

    def __init__(self, metrics: BitmapFontFile, assets: Assets, smooth: bool) -> None:
        self._metrics = metrics
        self._assets = assets
        self._smooth = smooth
        self._is_mask: dict[object, bool] = {}
        self.line_height = metrics.line_height
        self.descent = metrics.line_height - metrics.base

    def has(self, character: str) -> bool:
        return character in self._metrics.glyphs

    def advance(self, character: str, following: str) -> float:
        glyphs = self._metrics.glyphs
        if glyph := glyphs.get(character) or (None if character.isspace() else glyphs.get("")):
            return glyph.advance + self._metrics.kerning.get(character + following, 0)
        return self._fallback(character).advance(character, "")

    def glyph(self, character: str, oversampling: int) -> Glyph:
        glyphs = self._metrics.glyphs
        glyph = glyphs.get(character) or (None if character.isspace() else glyphs.get(""))
        if glyph is None:
            return self._fallback(character).glyph(character, oversampling)
        left, top, width, height = glyph.rect
        if not width:
            return Glyph(Image.new("L", (1, 1)), 0, 0)
        page = self._assets.image(glyph.image)
        if glyph.image not in self._is_mask:
            self._is_mask[glyph.image] = _is_grey_on_black(page)
        image = page.crop((left, top, left + width, top + height))
        if glyph.channel or self._is_mask[glyph.image]:
            image = image.getchannel(glyph.channel or "R")
        has_hard_edges = not any(image.split()[-1].histogram()[1:255])
        resampling = Image.Resampling.NEAREST if has_hard_edges else Image.Resampling.BICUBIC
        enlarged = image.resize((width * oversampling, height * oversampling), resampling)
        x, y = glyph.offset[0], self._metrics.base - glyph.offset[1] - height
        return Glyph(enlarged, x * oversampling, y * oversampling)

    def _fallback(self, character: str) -> "FileFont":
        return _fallback(character, min(max(self._metrics.base, _MIN_FALLBACK_SIZE), MAX_SIZE), self._smooth)


def _is_grey_on_black(page: Image.Image) -> bool:
    """Whether a page is opaque and grey, as an 8-bit export is. Its brightness is then the glyphs' alpha."""
    red, green, blue, alpha = page.split()
    return alpha.getextrema() == (255, 255) and red == green == blue


class FileFont:
    """A TrueType or OpenType font. It is antialiased only if `smooth`."""

    # Hinting rounds advances to whole pixels, so smooth text is measured at this multiple of its size.
    _MEASURING_SCALE = 8

    def __init__(self, data: bytes, size: int, smooth: bool, *, falls_back: bool = True) -> None:
        self._data = data
        self._size = size
        self._smooth = smooth
        self._falls_back = falls_back
        self._mode = "L" if smooth else "1"
        self.faces: dict[int, ImageFont.FreeTypeFont] = {}
        self._has: dict[str, bool] = {}
        self._advances: dict[str, float] = {}
        ascent, self.descent = self.face(1).getmetrics()
        self.line_height = ascent + self.descent

    def has(self, character: str) -> bool:
        """Return whether the font has a glyph for the character, other than its missing-glyph box."""
        if character not in self._has:
            oversampling = ceil(24 / self._size)
            found, missing = (self.rasterise(each, oversampling).mask for each in (character, NO_CHARACTER))
            self._has[character] = character.isspace() or found != missing
        return self._has[character]

    def advance(self, character: str, following: str) -> float:
        pair = character + following
        if pair not in self._advances:
            font = self._font_for(character)
            self._advances[pair] = font.text_width(pair) - font.text_width(following)
        return self._advances[pair]

    def glyph(self, character: str, oversampling: int) -> Glyph:
        return self._font_for(character).rasterise(character, oversampling)

    def _font_for(self, character: str) -> "FileFont":
        if not self._falls_back or self.has(character):
            return self
        # Letter height varies a lot between fonts of one size, so the fallback is sized by cap height.
        capitals = self.rasterise("H", 1).mask.getbbox()
        size = round((capitals[3] - capitals[1]) / _TYPICAL_CAP_HEIGHT) if capitals else self._size
        return _fallback(character, max(size, _MIN_FALLBACK_SIZE), self._smooth)

    def text_width(self, text: str) -> float:
        if self._smooth:
            return self.face(self._MEASURING_SCALE).getlength(text) / self._MEASURING_SCALE
        return round(self.face(1).getlength(text, self._mode))

    def rasterise(self, character: str, oversampling: int) -> Glyph:
        face = self.face(oversampling)
        left, top, right, bottom = (int(edge) for edge in face.getbbox(character, self._mode, anchor="ls"))
        mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
        pen = ImageDraw.Draw(mask)
        pen.fontmode = self._mode
        pen.text((-left, -top), character, fill=255, font=face, anchor="ls")
        return Glyph(mask, left, -bottom)

    def face(self, oversampling: int) -> ImageFont.FreeTypeFont:
        if oversampling not in self.faces:
            self.faces[oversampling] = ImageFont.truetype(
                BytesIO(self._data), self._size * oversampling, layout_engine=ImageFont.Layout.BASIC
            )
        return self.faces[oversampling]


@lru_cache(maxsize=8192)
def _fallback(character: str, size: int, smooth: bool) -> FileFont:
    """Return a system font that has the character or, if none does, one that draws a missing-glyph box."""
    for path in _system_files(character):
        font = _system_font(path, size, smooth)
        if font is not None and font.has(character):
            return font
    arcade_font = _system_font(locate(_ARCADE_FONT), size, smooth)
    if arcade_font is None:
        # A packaged game may lack Arcade's fonts; Pillow always carries one.
        pillow_font = ImageFont.load_default(size)
        assert isinstance(pillow_font, ImageFont.FreeTypeFont)
        return FileFont(pillow_font.font_bytes, size, smooth, falls_back=False)
    return arcade_font


_matched_files: dict[Path, None] = {}


def _system_files(character: str) -> Iterator[Path]:
    yield from tuple(_matched_files)
    if matcher := shutil.which("fc-match"):
        command = [matcher, "--format=%{file}", f"sans-serif:scalable=true:charset={ord(character):x}"]
        path = Path(os.fsdecode(subprocess.run(command, capture_output=True, check=False).stdout))
        _matched_files[path] = None
        yield path
    else:
        yield from filter(None, map(_installed, _SYSTEM_FILES))


@cache
def _installed(name: str) -> Path | None:
    try:
        return Path(str(ImageFont.truetype(name).path))
    except OSError:
        return None


@cache
def _system_font(path: Path, size: int, smooth: bool) -> FileFont | None:
    try:
        return FileFont(path.read_bytes(), size, smooth, falls_back=False)
    except OSError:
        return None
