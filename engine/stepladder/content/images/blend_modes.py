"""Aseprite's 19 blend modes, computed on whole images with Pillow's ImageMath.

The formulas are the usual ones for compositing. `b` is the backdrop and `s` the source, each from 0 to 1.

The hue and saturation modes keep a quirk of the editor's exports: a colour whose green ties with another channel for
lowest, such as pure red or any grey, gains a tint. Aseprite's newest source corrects that, and a file doesn't say which
version saved it.
"""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from PIL.Image import Image

BLEND_MODES = (
    *("normal", "multiply", "screen", "overlay", "darken", "lighten", "color_dodge", "color_burn", "hard_light"),
    *("soft_light", "difference", "exclusion", "hue", "saturation", "color", "luminosity"),
    *("addition", "subtract", "divide"),
)
"""In the order of their numbers in a file."""

Band: TypeAlias = Any  # an ImageMath operand: one channel in floating point. A comparison gives 0 or 1 for each pixel.
Color: TypeAlias = Sequence[Band]

_TINY = 1e-6  # the least divisor


def blend(backdrop: "Image", source: "Image", mode: str) -> "Image":
    """Composite one RGBA image over another of the same size."""
    from PIL import Image, ImageChops

    normal = Image.alpha_composite(backdrop, source)
    if mode == "normal":
        return normal
    below, above = _bands(backdrop), _bands(source)
    mixed = NON_SEPARABLE[mode](below, above) if mode in NON_SEPARABLE else map(_SEPARABLE[mode], below, above)
    backdrop_alpha, source_alpha = backdrop.getchannel("A"), source.getchannel("A")
    colors = [(band * 255 + 0.5).im.convert("L") for band in mixed]
    blended = Image.alpha_composite(backdrop, Image.merge("RGBA", (*colors, source_alpha)))
    # Aseprite fades from normal to blended twice: by the backdrop's alpha, and then by the product of both alphas.
    once = Image.composite(blended, normal, backdrop_alpha)
    return Image.composite(blended, once, ImageChops.multiply(backdrop_alpha, source_alpha))


def _bands(image: "Image") -> Color:
    from PIL import ImageMath

    bands: list[Band] = []
    for band in image.split()[:3]:
        ImageMath.lambda_eval(lambda names: bands.append(names["band"] / 255), band=band.convert("F"))
    return bands


def _min(first: Band, *others: Band) -> Band:
    from PIL.ImageMath import imagemath_min

    return imagemath_min(first, _min(*others)) if others else first


def _max(first: Band, *others: Band) -> Band:
    from PIL.ImageMath import imagemath_max

    return imagemath_max(first, _max(*others)) if others else first


def _where(condition: Band, then: Band, otherwise: Band) -> Band:
    return condition * then + (1 - condition) * otherwise


def _screen(b: Band, s: Band) -> Band:
    return b + s - b * s


def _hard_light(b: Band, s: Band) -> Band:
    return _where(s < 0.5, b * s * 2, _screen(b, s * 2 - 1))


def _soft_light(b: Band, s: Band) -> Band:
    lifted = _where(b <= 0.25, ((b * 16 - 12) * b + 4) * b, b**0.5)
    return b + (s * 2 - 1) * _where(s <= 0.5, b * (1 - b), lifted - b)


def _divide(b: Band, s: Band) -> Band:
    return _min(b / _max(s, _TINY), 1)


def _luminosity(color: Color) -> Band:
    return color[0] * 0.3 + color[1] * 0.59 + color[2] * 0.11


def _saturation(color: Color) -> Band:
    return _max(*color) - _min(*color)


def _with_luminosity(color: Color, target: Band) -> Color:
    """Shift a colour to a luminosity, then pull it towards grey until every channel is in range."""
    current = _luminosity(color)
    offsets = [band - current for band in color]
    fit_below = _min(target / _max(-_min(*offsets), _TINY), 1)
    fit_above = _min((1 - target) / _max(_max(*offsets), _TINY), 1)
    return [target + offset * fit_below * fit_above for offset in offsets]


def _with_saturation(color: Color, target: Band) -> Color:
    red, green, blue = color
    lowest, scale = _min(*color), target / _max(_saturation(color), _TINY)
    scaled = [(band - lowest) * scale for band in color]
    # Where green ties with another channel for lowest, Aseprite's exports leave one of the two as it was.
    keeps_red = abs(red - green) < _TINY
    keeps_green = abs(green - blue) < _TINY
    return (
        _where(keeps_red * (green <= blue), red, scaled[0]),
        _where(keeps_green * (green < red), green, scaled[1]),
        scaled[2],
    )


_SEPARABLE: dict[str, Callable[[Band, Band], Band]] = {
    "multiply": lambda b, s: b * s,
    "screen": _screen,
    "overlay": lambda b, s: _hard_light(s, b),
    "darken": _min,
    "lighten": _max,
    "color_dodge": lambda b, s: _divide(b, 1 - s),
    "color_burn": lambda b, s: 1 - _divide(1 - b, s),
    "hard_light": _hard_light,
    "soft_light": _soft_light,
    "difference": lambda b, s: abs(b - s),
    "exclusion": lambda b, s: b + s - b * s * 2,
    "addition": lambda b, s: _min(b + s, 1),
    "subtract": lambda b, s: _max(b - s, 0),
    "divide": _divide,
}
NON_SEPARABLE: dict[str, Callable[[Color, Color], Color]] = {
    "hue": lambda b, s: _with_luminosity(_with_saturation(s, _saturation(b)), _luminosity(b)),
    "saturation": lambda b, s: _with_luminosity(_with_saturation(b, _saturation(s)), _luminosity(b)),
    "color": lambda b, s: _with_luminosity(s, _luminosity(b)),
    "luminosity": lambda b, s: _with_luminosity(b, _luminosity(s)),
}
