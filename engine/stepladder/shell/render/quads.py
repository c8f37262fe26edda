"""The one thing that is ever drawn: a textured quad, as 72 bytes.

    place   x, y                                                  changes every frame
    style   a 2x2 matrix, the anchor, a colour                    changes now and then
    piece   its box in the picture, the picture's size, its texels   never changes

A stamp is `[b"", quad, quad, ...]` with the first parts of each quad left off, so that one call,
`first_parts.join(stamp)`, finishes a whole picture however many overlays, letters or pieces it has.
"""

from collections.abc import Callable, Sequence
from math import cos, pi, sin
from struct import Struct
from typing import Final, TypeAlias

from stepladder.core.errors import StepladderError

Stamp: TypeAlias = list[bytes]

QUAD_BYTES: Final = 72
QUAD_FORMAT: Final = "2f 4f 2f 4f1 4f 2f 3f"
QUAD_ATTRIBUTES: Final = ("place", "matrix", "anchor", "color", "box", "size", "texel")

place: Final[Callable[[float, float], bytes]] = Struct("2f").pack
place_and_style: Final[Callable[[float, float, bytes], bytes]] = Struct("2f28s").pack
piece: Final[Callable[..., bytes]] = Struct("4f2f3f").pack
_pack_transform: Final[Callable[..., bytes]] = Struct("4f2f").pack
_pack_paint: Final[Callable[..., bytes]] = Struct("4B").pack
_RADIANS_PER_DEGREE: Final = pi / 180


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
    return transform(scale_x, scale_y, angle, anchor_x, anchor_y) + paint(color, 1.0, additive)


def transform(scale_x: float, scale_y: float, angle: float, anchor_x: float, anchor_y: float) -> bytes:
    """The first half of a style."""
    cosine = cos(angle * _RADIANS_PER_DEGREE)
    sine = sin(angle * _RADIANS_PER_DEGREE)
    if angle and not angle % 90.0:
        # Right angles are made exact, which lets the shader keep them on whole pixels.
        cosine, sine = float(round(cosine)), float(round(sine))
    return _pack_transform(cosine * scale_x, -sine * scale_x, sine * scale_y, cosine * scale_y, anchor_x, anchor_y)


def paint(color: Sequence[float], opacity: float, additive: bool) -> bytes:
    """The second half. It is premultiplied, so with no alpha it adds light: one blend mode serves for both."""
    if type(color).__name__ == "str" or not 3 <= len(color) <= 4:  # mypyc would rule an isinstance out
        raise StepladderError(f"a colour is three or four numbers from 0 to 255, as in (255, 128, 0), not {color!r}")
    alpha = _byte((color[3] if len(color) > 3 else 255.0) * opacity)
    share = alpha / 255.0
    red, green, blue = _byte(color[0] * share), _byte(color[1] * share), _byte(color[2] * share)
    return _pack_paint(red, green, blue, 0 if additive else alpha)


def styled(look: bytes, pieces: Stamp) -> Stamp:
    """A stamp of pieces given a style, so that it lacks only a place."""
    return [b"", *[look + each for each in pieces[1:]]]


def _byte(value: float) -> int:
    return 0 if value < 0.0 else 255 if value > 255.0 else int(value + 0.5)
