"""Draws an array of cells as one solid quad for each run of equal ones, so a change needs no upload of a texture."""

from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from itertools import groupby
from math import inf

from stepladder.components.sprite import Color
from stepladder.core.colors import color_numbers
from stepladder.core.errors import StepladderError
from stepladder.shell.render import quads

_Palette = tuple[tuple[Hashable, tuple[int, ...]], ...]


def cell_quads(
    white: bytes,
    rows: Iterable[Iterable[Hashable]],
    colors: Mapping[Hashable, Color],
    corner: tuple[float, float],
    size: float | tuple[float, float],
) -> bytes:
    """`white` is the atlas region of one white pixel, and `corner` is the picture's bottom left."""
    width, height = size if isinstance(size, tuple | list) else (size, size)
    if not (0 < width < inf and 0 < height < inf):
        raise StepladderError(f"the size of a cell is {size}; it must be above 0 pixels")
    if isinstance(rows, str) or not isinstance(colors, Mapping):
        raise StepladderError('cells takes a list of rows and a dict of colours, as in ["#.", "##"], {"#": "gray"}')
    palette = tuple((value, tuple(color_numbers(color))) for value, color in colors.items())
    return b"".join(
        _row_quads(
            white,
            row if isinstance(row, str) else tuple(row),
            palette,
            corner[0],
            corner[1] + at * height,
            width,
            height,
        )
        for at, row in enumerate(rows)
    )


@lru_cache(maxsize=1024)
def _row_quads(
    white: bytes, row: Iterable[Hashable], palette: _Palette, left: float, bottom: float, width: float, height: float
) -> bytes:
    parts, column = [], 0
    for color, run in groupby(map(dict(palette).get, row)):
        length = len(list(run))
        if color is not None:
            style = quads.pack_style(color, length * width, height, 0.0, 0.0, 0.0)
            parts.append(quads.pack_position(left + column * width, bottom) + style + white)
        column += length
    return b"".join(parts)
