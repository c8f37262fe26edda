"""Puts a font's glyphs into the atlas, plain or grown into outlines."""

from functools import partial

from PIL import Image, ImageFilter, ImageOps

from stepladder.shell.render.atlas import Atlas
from stepladder.shell.render.fonts import Glyph


def glyph_quads(atlas: Atlas, glyph: Glyph, x: int, y: int, thickness: int, unit: int) -> list[bytes]:
    """The regions of a glyph whose pen is at (x, y) in a picture `unit` texels square."""
    image = atlas.get_or_add(glyph.mask, thickness, partial(_glyph_image, glyph.mask, thickness))
    margin = thickness + 1
    return image.template(x + glyph.x - margin, y + glyph.y - margin, (unit, unit))[1:]


def _glyph_image(mask: Image.Image, thickness: int) -> Image.Image:
    """Return a glyph in RGBA, with a one-pixel transparent border. With a `thickness`, it is white and dilated."""
    if mask.mode == "RGBA":
        if not thickness:
            return ImageOps.expand(mask, 1)
        mask = mask.getchannel("A")
    grown = ImageOps.expand(mask, thickness + 1)
    for _ in range(thickness):
        grown = grown.filter(ImageFilter.MaxFilter(3))
    image = Image.new("RGBA", grown.size, "white")
    image.putalpha(grown)
    return image
