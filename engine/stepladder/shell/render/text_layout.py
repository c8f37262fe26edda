"""Text layout: wraps and aligns text, and turns its glyphs into quads."""

from math import ceil
from typing import Any, Final, final

from stepladder.content.assets import Assets
from stepladder.core.colors import color_numbers
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.shell.render.atlas import Atlas
from stepladder.shell.render.fallback_font import FontWithFallback
from stepladder.shell.render.fonts import load_font
from stepladder.shell.render.quads import pack_color, pack_position_and_style, pack_transform
from stepladder.shell.render.typeface import Typeface

_ALIGN: Final = {"left": 0.0, "center": 0.5, "right": 1.0}
_VALIGN: Final = {"bottom": 0.0, "center": 0.5, "top": 1.0}
_MAX_CACHED: Final = 4096
_MAX_GLYPH_SIZE: Final = 256.0
_SMALL: Final = 64  # texels: the shader takes a picture up to this size for pixel art


@final
class TextBlock:
    """A text that is broken into lines and measured. Its quads are made when it is first drawn.

    They count it as a square picture of one of two sizes, whatever its own, so that all texts share a letter's quads.
    """

    __slots__ = (
        "align", "angle", "face", "fill", "fill_style", "height", "lines", "outline", "outline_style", "outlined",
        "oversampling", "scale", "text", "transform", "valign", "widest", "width", "wrap_at",
    )  # fmt: skip

    def __init__(self, face: Typeface, text: str, scale: float, width: float, align: object, valign: object) -> None:
        self.face = face
        self.scale = scale
        self.align = _choice("align", align, _ALIGN)
        self.valign = _choice("valign", valign, _VALIGN)
        self.wrap_at = width / scale if scale > 0.0 else 0.0
        self.fill: list[bytes] = []
        self.outline: list[bytes] = []
        self.fill_style = self.outline_style = b""
        self.outlined = False
        self.oversampling = 0  # that of the quads, or 0 until they are made
        self.angle = 0.0
        self.transform = b""
        self.text = ""
        self.lines: list[str] = []
        self.widest = self.width = self.height = 0.0
        self.set_text(text)

    def set_text(self, text: str) -> None:
        face, widest = self.face, 0.0
        lines = face.lines(text, self.wrap_at)
        for line in lines:
            widest = max(widest, face.width_of(line))
        self.text, self.lines, self.widest, self.oversampling = text, lines, widest, 0
        self.width, self.height = widest * self.scale, len(lines) * face.line_height * self.scale

    def prepare(self, oversampling: int, outlined: bool, angle: float) -> None:
        """Make the quads and the transform, unless they are those of the last call."""
        stale = oversampling != self.oversampling or (outlined and not self.outlined)
        if not stale and angle == self.angle:
            return
        face, lines, texels = self.face, self.lines, float(oversampling)
        wide, high = self.widest * texels, len(lines) * face.line_height * texels
        unit = _SMALL if wide <= _SMALL and high <= _SMALL else 2 * _SMALL
        if stale:
            fill, outline = self.fill, self.outline
            fill.clear()
            outline.clear()
            self.oversampling, self.outlined = 0, outlined
            baseline = face.descent
            for line in reversed(lines):
                pen = float(int((self.widest - face.width_of(line)) * self.align)) if len(lines) > 1 else 0.0
                face.add_line(fill, outline if outlined else None, line, pen, baseline, oversampling, unit)
                baseline += face.line_height
        scale = self.scale / texels
        self.transform = pack_transform(scale, scale, angle, self.align * wide / unit, self.valign * high / unit)
        self.oversampling, self.angle = oversampling, angle

    def to_bytes(self, x: float, y: float, outlined: bool) -> bytes:
        """The instance data, in the styles that it was last given."""
        letters = pack_position_and_style(x, y, self.fill_style).join([b"", *self.fill])
        if not outlined:
            return letters
        return pack_position_and_style(x, y, self.outline_style).join([b"", *self.outline]) + letters


@final
class TextLayout:
    """Measures text and turns it into quads, in the fonts of one Assets.

    If there is a `log`, each block that is drawn, and is not invisible, is added to it with its x and y.
    """

    def __init__(
        self, assets: Assets, atlas: Atlas, default_font: str, *, smooth: bool, log: list[Any] | None = None
    ) -> None:
        self._assets = assets
        self._atlas = atlas
        self._default_font = default_font
        self._smooth = smooth
        self._faces: dict[object, Typeface] = {}
        self._blocks: dict[object, TextBlock] = {}
        self._log = log
        self._color: Any = ()  # the last that were packed, since neighbours are often alike
        self._outline: Any = None
        self._opacity = -1.0
        self._packed_color = b""
        self._packed_outline = b""

    def typeface(self, name: Any) -> Typeface:
        face = self._faces.get(name)
        if face is None:
            font = load_font(name or self._default_font, self._assets, smooth=self._smooth)
            if fallback := self._assets.fallback_font:
                font = FontWithFallback(font, load_font(fallback, self._assets, smooth=self._smooth))
            face = self._faces[name] = Typeface(font, self._atlas)
        return face

    def block(
        self, text: str, font: object, scale: Any, width: Any, align: object = "left", valign: object = "bottom"
    ) -> TextBlock:
        """A text laid out. It is cached, since most text is the same from frame to frame."""
        key: object = (text, font, scale, width, align, valign)
        block = self._blocks.get(key)
        if block is None:
            if len(self._blocks) > _MAX_CACHED:
                self._blocks.clear()
            block = self._blocks[key] = TextBlock(self.typeface(font), text, float(scale), float(width), align, valign)
        return block

    def to_quads(self, block: TextBlock, x: float, y: float, color: Any, outline: Any, density: float) -> bytes:
        """Return the instance data for an upright text."""
        self.place(block, x, y, color, outline, density, 1.0, 0.0)
        return block.to_bytes(x, y, outline is not None)

    def place(
        self,
        block: TextBlock,
        x: float,
        y: float,
        color: Any,
        outline: Any,
        density: float,
        opacity: float,
        angle: float,
    ) -> None:
        """Make a block's quads and styles ready to draw. `density` is framebuffer pixels per view pixel."""
        oversampling = 1
        if self._smooth:
            oversampling = max(min(ceil(block.scale * density), int(_MAX_GLYPH_SIZE / block.face.line_height)), 1)
        block.prepare(oversampling, outline is not None, angle)
        if opacity != self._opacity or color != self._color or outline != self._outline:
            self._pack_colors(color, outline, opacity)
        if self._log is not None and block.scale > 0.0 and self._packed_color[3]:
            self._log.append((block, x, y))
        block.fill_style = block.transform + self._packed_color
        if outline is not None:
            block.outline_style = block.transform + self._packed_outline

    def _pack_colors(self, color: Any, outline: Any, opacity: float) -> None:
        numbers = color_numbers(color)
        packed = pack_color(numbers, opacity, False)
        if outline is not None:  # it fades with the text
            alpha = float(numbers[3]) if len(numbers) > 3 else 255.0
            self._packed_outline = pack_color(outline, opacity * alpha / 255.0, False)
        self._packed_color, self._opacity = packed, opacity
        self._color, self._outline = color[:], None if outline is None else outline[:]


def _choice(option: str, value: Any, choices: dict[str, float]) -> float:
    share = choices.get(value)
    if share is None:
        allowed = ", ".join([f'"{choice}"' for choice in choices])
        raise StepladderError(f'a text\'s {option} is one of {allowed}, not "{value}"{did_you_mean(value, choices)}')
    return share
