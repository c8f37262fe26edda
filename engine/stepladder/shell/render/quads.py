"""The one thing that is ever drawn: a textured quad, as 72 bytes.

    place   x, y                                                  changes every frame
    style   a 2x2 matrix, the anchor, a colour                    changes now and then
    piece   its box in the picture, the picture's size, its texels   never changes

A stamp is `[b"", quad, quad, ...]` with the first parts of each quad left off, so that one call,
`first_parts.join(stamp)`, finishes a whole picture however many overlays, letters or pieces it has.
"""

from collections.abc import Callable, Sequence
from math import cos, radians, sin
from struct import Struct
from typing import Final, TypeAlias

Stamp: TypeAlias = list[bytes]

QUAD_BYTES: Final = 72
QUAD_FORMAT: Final = "2f 4f 2f 4f1 4f 2f 3f"
QUAD_ATTRIBUTES: Final = ("place", "matrix", "anchor", "color", "box", "size", "texel")

place: Final[Callable[[float, float], bytes]] = Struct("2f").pack
place_and_style: Final[Callable[[float, float, bytes], bytes]] = Struct("2f28s").pack
piece: Final[Callable[..., bytes]] = Struct("4f2f3f").pack
_pack_style: Final[Callable[..., bytes]] = Struct("4f2f4B").pack


def style(
    color: Sequence[float],
    scale_x: float = 1.0,
    scale_y: float = 1.0,
    angle: float = 0.0,
    anchor_x: float = 0.5,
    anchor_y: float = 0.5,
    additive: bool = False,
) -> bytes:
    """Scaled, then turned clockwise by `angle` degrees, about an anchor in fractions of the picture."""
    cosine = 1.0
    sine = 0.0
    if angle:
        # Rounded so that right angles are exact, which lets the shader keep them on whole pixels.
        cosine = round(cos(radians(angle)), 12)
        sine = round(sin(radians(angle)), 12)
    opacity = _byte(color[3]) if len(color) > 3 else 255
    # Colours are premultiplied, so a quad with no opacity adds its light: one blend mode serves for both.
    return _pack_style(
        cosine * scale_x,
        -sine * scale_x,
        sine * scale_y,
        cosine * scale_y,
        anchor_x,
        anchor_y,
        (_byte(color[0]) * opacity + 127) // 255,
        (_byte(color[1]) * opacity + 127) // 255,
        (_byte(color[2]) * opacity + 127) // 255,
        0 if additive else opacity,
    )


def styled(look: bytes, pieces: Stamp) -> Stamp:
    """A stamp of pieces given a style, so that it lacks only a place."""
    return [b"", *[look + each for each in pieces[1:]]]


def _byte(value: float) -> int:
    return 0 if value < 0.0 else 255 if value > 255.0 else int(value + 0.5)
