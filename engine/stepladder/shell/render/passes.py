"""A prepared frame: the list of passes that the painter carries out. Nothing here needs OpenGL."""

from dataclasses import dataclass
from math import floor
from struct import Struct
from typing import NamedTuple, TypeAlias

from stepladder.components.sprite import Color

LIGHT_BYTES = 32
LIGHT_FORMAT = "3f 3f 2f"
LIGHT_ATTRIBUTES = ("disc", "color", "power")

light = Struct("3f3f2f").pack
"""x, y and radius; red, green and blue from 0 to 255; intensity and glow."""


class View(NamedTuple):
    """The rectangle, in world or canvas pixels, that fills the frame."""

    left: float
    bottom: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def top(self) -> float:
        return self.bottom + self.height

    def overlaps(self, x: float, y: float, reach: float) -> bool:
        """Whether anything within `reach` of a point could be seen."""
        left, bottom, width, height = self
        return left - reach < x < left + width + reach and bottom - reach < y < bottom + height + reach


@dataclass(slots=True)
class Quads:
    """Quads, back to front."""

    view: View
    parts: list[bytes]


@dataclass(slots=True)
class Lighting:
    """Darkens all that is drawn so far to the ambient colour, except where these lights fall."""

    view: View
    ambient: Color
    bands: int
    lights: list[bytes]


@dataclass(slots=True)
class Fill:
    """Covers the whole frame with one colour."""

    color: Color


Pass: TypeAlias = Quads | Lighting | Fill


def add_quads(passes: list[Pass], view: View, parts: list[bytes]) -> None:
    """Add quads to a frame, as part of its last pass where that has the same view."""
    last = passes[-1] if passes else None
    if isinstance(last, Quads) and last.view == view:
        last.parts += parts
    elif parts:
        passes.append(Quads(view, parts[:]))


def whole(value: float) -> int:
    """The nearest whole pixel. Halves go up, as they do in the shader."""
    return floor(value + 0.5)
