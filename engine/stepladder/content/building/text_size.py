"""The size of a Text as the simulation takes it: the same on every machine and in every language, with no window."""

import unicodedata
from functools import partial

from stepladder.components.rendering import Text
from stepladder.content.assets import Assets
from stepladder.content.images.line_breaking import wrapped
from stepladder.content.images.pixel_font import LINE_HEIGHT, glyph_rows
from stepladder.content.readers.bitmap_font import DEFAULT_SIZE, BitmapFontFile, split_font_name

_BUILT_IN_SIZE = 10.0  # the size of a TrueType font whose letters are about as large as the built-in ones


def size_of(text: Text, assets: Assets) -> tuple[float, float]:
    """It is exact for the built-in font and for a BMFont. Any other is taken as the built-in one, enlarged."""
    font = assets.bitmap_font(text.font) if text.font else None
    scale = float(text.scale)
    if text.font and font is None:
        scale *= (split_font_name(text.font)[1] or DEFAULT_SIZE) / _BUILT_IN_SIZE
    width_of = partial(_bitmap_width, font) if font else _built_in_width
    lines = (unicodedata.normalize("NFC", str(text.text)).expandtabs(4) + "\n").splitlines()
    if text.width > 0 and scale > 0:
        lines = [part for line in lines for part in wrapped(line, text.width / scale, width_of)]
    return max(map(width_of, lines)) * scale, len(lines) * (font.line_height if font else LINE_HEIGHT) * scale


def _built_in_width(line: str) -> float:
    return max(sum(len(rows[0]) + 1 if (rows := glyph_rows(each)) else LINE_HEIGHT for each in line) - 1, 0)


def _bitmap_width(font: BitmapFontFile, line: str) -> float:
    glyphs = (font.glyphs.get(each) or font.glyphs.get("") for each in line)
    kerning = sum(font.kerning.get(line[at : at + 2], 0) for at in range(len(line) - 1))
    return kerning + sum(glyph.advance if glyph else font.line_height / 2 for glyph in glyphs)
