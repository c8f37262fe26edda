"""Packs the instance data of textured quads, the renderer's only primitive. A quad is 72 bytes in three parts:

    position  x, y                                                      changes every frame
    style     a 2x2 matrix, the anchor, a colour                        changes now and then
    region    its box in the image, the image's size, its atlas texels  never changes

A QuadTemplate is `[b"", quad, quad, ...]`, where each quad lacks its leading parts. One call, `prefix.join(template)`,
adds those parts to every quad, however many overlays, glyphs or regions there are.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import cos, pi, sin
from struct import Struct
from typing import Final, TypeAlias

from stepladder.core.colors import color_numbers
from stepladder.core.errors import StepladderError

QuadTemplate: TypeAlias = list[bytes]

QUAD_FORMAT: Final = "2f 4f 2f 4f1 4f 2f 3f"
QUAD_ATTRIBUTES: Final = ("position", "matrix", "anchor", "color", "box", "size", "texel")

pack_position: Final[Callable[[float, float], bytes]] = Struct("2f").pack
pack_position_and_style: Final[Callable[[float, float, bytes], bytes]] = Struct("2f28s").pack
pack_region: Final[Callable[..., bytes]] = Struct("4f2f3f").pack
_pack_matrix_and_anchor: Final[Callable[..., bytes]] = Struct("4f2f").pack
_pack_rgba: Final[Callable[..., bytes]] = Struct("4B").pack
_RADIANS_PER_DEGREE: Final = pi / 180


def pack_style(
    color: Sequence[float],
    scale_x: float = 1.0,
    scale_y: float = 1.0,
    angle: float = 0.0,
    anchor_x: float = 0.5,
    anchor_y: float = 0.5,
    additive: bool = False,
) -> bytes:
    """Pack a transform and a colour: scale, then rotate clockwise by `angle` degrees, about a normalised anchor."""
    return _cached_style(tuple(color_numbers(color)), scale_x, scale_y, angle, anchor_x, anchor_y, additive)


@lru_cache(maxsize=1024)
def _cached_style(
    color: tuple[float, ...],
    scale_x: float,
    scale_y: float,
    angle: float,
    anchor_x: float,
    anchor_y: float,
    additive: bool,
) -> bytes:
    """Texts, menus and HUDs use the same few styles in every frame."""
    return pack_transform(scale_x, scale_y, angle, anchor_x, anchor_y) + pack_color(color, 1.0, additive)


def pack_transform(scale_x: float, scale_y: float, angle: float, anchor_x: float, anchor_y: float) -> bytes:
    """Pack the first half of a style: the 2x2 matrix and the anchor."""
    cosine = cos(angle * _RADIANS_PER_DEGREE)
    sine = sin(angle * _RADIANS_PER_DEGREE)
    if angle and not angle % 90.0:
        # Right angles are made exact, which lets the shader keep them on whole pixels.
        cosine, sine = float(round(cosine)), float(round(sine))
    return _pack_matrix_and_anchor(
        cosine * scale_x, -sine * scale_x, sine * scale_y, cosine * scale_y, anchor_x, anchor_y
    )


def pack_color(color: Sequence[float], opacity: float, additive: bool) -> bytes:
    """Pack the second half of a style: a premultiplied colour.

    With zero alpha it adds to what is behind it, so one blend mode serves for both normal and additive drawing.
    """
    color = color_numbers(color)
    if not 3 <= len(color) <= 4:
        raise StepladderError(f"a colour is three or four numbers from 0 to 255, as in (255, 128, 0), not {color!r}")
    alpha = _clamp_to_byte((color[3] if len(color) > 3 else 255.0) * opacity)
    coverage = alpha / 255.0
    red, green, blue = (
        _clamp_to_byte(color[0] * coverage),
        _clamp_to_byte(color[1] * coverage),
        _clamp_to_byte(color[2] * coverage),
    )
    return _pack_rgba(red, green, blue, 0 if additive else alpha)


def with_style(style: bytes, quads: QuadTemplate) -> QuadTemplate:
    """Prefix each quad's instance data with its transform and colour. The caller adds x and y."""
    return [b"", *[style + each for each in quads[1:]]]


def _clamp_to_byte(value: float) -> int:
    return 0 if value < 0.0 else 255 if value > 255.0 else int(value + 0.5)
