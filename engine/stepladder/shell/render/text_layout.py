"""Text layout: wraps and aligns text, and turns its glyphs into quads."""

import unicodedata
from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps

from stepladder.components.sprite import Color
from stepladder.content.assets import Assets
from stepladder.core.colors import color_numbers
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.scenes.ui.line_breaking import unbreakable_runs
from stepladder.shell.render import quads
from stepladder.shell.render.atlas import Atlas
from stepladder.shell.render.fallback_font import FontWithFallback
from stepladder.shell.render.fonts import Font, Glyph, load_font

_ALIGN = {"left": 0.0, "center": 0.5, "right": 1.0}
_VALIGN = {"bottom": 0.0, "center": 0.5, "top": 1.0}
_MAX_CACHED = 1024
_MAX_GLYPH_SIZE = 256


class TextSpec(NamedTuple):
    """A string with every option that affects its layout. It is the key of the layout caches."""

    text: str
    font: str = ""
    scale: float = 1.0
    width: float = 0.0
    align: str = "left"
    valign: str = "bottom"


class TextLayout:
    """Measures and lays out text. Results are cached, since most text is the same from frame to frame."""

    def __init__(self, assets: Assets, atlas: Atlas, default_font: str, *, smooth: bool) -> None:
        self._assets = assets
        self._atlas = atlas
        self._default_font = default_font
        self._smooth = smooth
        self._fonts: dict[str, Font] = {}
        self._glyphs: dict[tuple[str, str, int], Glyph] = {}
        self._sizes: dict[TextSpec, tuple[float, float]] = {}
        self._templates: dict[tuple[TextSpec, int, bool], quads.QuadTemplate] = {}

    def font(self, name: str) -> Font:
        if name not in self._fonts:
            self._fonts[name] = load_font(name or self._default_font, self._assets, smooth=self._smooth)
            if fallback := self._assets.fallback_font:
                second = load_font(fallback, self._assets, smooth=self._smooth)
                self._fonts[name] = FontWithFallback(self._fonts[name], second)
        return self._fonts[name]

    def measure(self, spec: TextSpec) -> tuple[float, float]:
        if spec not in self._sizes:
            if len(self._sizes) > _MAX_CACHED:
                self._sizes.clear()
            font, lines = self.font(spec.font), self.lines(spec)
            widest = max(_line_width(font, line) for line in lines)
            self._sizes[spec] = (widest * spec.scale, len(lines) * font.line_height * spec.scale)
        return self._sizes[spec]

    def lines(self, spec: TextSpec) -> list[str]:
        """Split the text at its newlines, then word-wrap it to its width."""
        lines = [_printable(line) for line in (spec.text + "\n").splitlines()]
        if spec.width <= 0 or spec.scale <= 0:
            return lines
        font = self.font(spec.font)
        return [part for line in lines for part in _wrapped(font, line, spec.width / spec.scale)]

    def to_quads(
        self, spec: TextSpec, x: float, y: float, color: Color, outline: Color | None, density: float
    ) -> bytes:
        """Return the instance data for a text. `density` is framebuffer pixels per view pixel."""
        oversampling = 1
        if self._smooth:
            max_oversampling = max(1, _MAX_GLYPH_SIZE // self.font(spec.font).line_height)
            oversampling = min(max(ceil(spec.scale * density), 1), max_oversampling)
        scale = spec.scale / oversampling
        anchor = _choice("align", spec.align, _ALIGN), _choice("valign", spec.valign, _VALIGN)
        position = quads.pack_position(x, y)
        glyph_quads = (position + quads.pack_style(color, scale, scale, 0.0, *anchor)).join(
            self._template(spec, oversampling, False)
        )
        if outline is None:
            return glyph_quads
        line, opacity = color_numbers(outline), (*color_numbers(color), 255)[3] / 255
        faded = (*line[:3], (*line, 255)[3] * opacity)  # the outline fades with the text
        outline_prefix = position + quads.pack_style(faded, scale, scale, 0.0, *anchor)
        return outline_prefix.join(self._template(spec, oversampling, True)) + glyph_quads

    def _template(self, spec: TextSpec, oversampling: int, outlined: bool) -> quads.QuadTemplate:
        key = (spec, oversampling, outlined)
        if key not in self._templates:
            if len(self._templates) > _MAX_CACHED:
                self._templates.clear()
            self._templates[key] = [b"", *self._glyph_regions(spec, oversampling, outlined)]
        return self._templates[key]

    def _glyph_regions(self, spec: TextSpec, oversampling: int, outlined: bool) -> Iterator[bytes]:
        font, lines = self.font(spec.font), self.lines(spec)
        widest = max(_line_width(font, line) for line in lines)
        size = (widest * oversampling, len(lines) * font.line_height * oversampling)
        thickness = oversampling if outlined else 0
        for number, line in enumerate(reversed(lines)):
            pen = float(int((widest - _line_width(font, line)) * _ALIGN[spec.align]))
            baseline = (number * font.line_height + font.descent) * oversampling
            for index, character in enumerate(line):
                key = (spec.font, character, oversampling)
                if key not in self._glyphs:
                    self._glyphs[key] = font.glyph(character, oversampling)
                glyph = self._glyphs[key]
                image = self._atlas.get_or_add(glyph.mask, outlined, partial(_glyph_image, glyph.mask, thickness))
                margin = thickness + 1
                x, y = round(pen * oversampling) + glyph.x - margin, baseline + glyph.y - margin
                yield from image.template(x, y, size)[1:]
                pen += font.advance(character, line[index + 1 : index + 2])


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


def _printable(line: str) -> str:
    composed = unicodedata.normalize("NFC", line.expandtabs(4))
    return "".join(each for each in composed if unicodedata.category(each) not in ("Cc", "Cf", "Cs"))


def _line_width(font: Font, line: str) -> float:
    return sum(font.advance(character, line[index + 1 : index + 2]) for index, character in enumerate(line))


def _wrapped(font: Font, text: str, width: float) -> Iterator[str]:
    """Wrap where a line may break. A word is split only when it is too long for a line of its own."""
    line = ""
    for word in unbreakable_runs(text.rstrip(" ")):
        if line and _line_width(font, line + word) > width:
            yield line
            line, word = "", word.lstrip(" ")
        if _line_width(font, line + word) <= width:
            line += word
            continue
        for character in word:
            if line and _line_width(font, line + character) > width:
                yield line
                line = ""
            line += character
    yield line


def _choice(option: str, value: str, choices: dict[str, float]) -> float:
    if value not in choices:
        allowed = ", ".join(f'"{choice}"' for choice in choices)
        raise StepladderError(f'a text\'s {option} is one of {allowed}, not "{value}"{did_you_mean(value, choices)}')
    return choices[value]
