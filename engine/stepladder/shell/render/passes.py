"""Render passes: the list of commands that describes a frame to the GL back end. Nothing here needs OpenGL."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, TypeAlias

from stepladder.components.sprite import Color
from stepladder.content.readers.shader_file import ShaderFile
from stepladder.scenes.camera.view import View as View, round_to_pixel as round_to_pixel


@dataclass(slots=True)
class Quads:
    """Draws quads back to front. Each of `parts` is the instance data of one or more quads."""

    view: View
    parts: list[bytes]


class Material(NamedTuple):
    """A game's own shader, with the values of its uniforms."""

    file: ShaderFile
    uniforms: dict[str, Any]


@dataclass(slots=True)
class ShadedQuads(Quads):
    """Draws sprites' quads through a game's own shader."""

    material: Material


@dataclass(slots=True)
class Effect:
    """Runs a game's own shader over the frame: "now", or when it is whole, in the "game"'s pixels or the "window"'s."""

    material: Material
    when: Literal["now", "game", "window"]


@dataclass(slots=True)
class Lighting:
    """Multiplies everything drawn so far by a light map: the ambient colour plus these lights."""

    view: View
    ambient: Color
    bands: int
    lights: list[bytes]


@dataclass(slots=True)
class Fill:
    """Clears the frame to one colour."""

    color: Color


@dataclass(slots=True)
class Scissor:
    """Keeps the Quads and Lighting that follow inside a box, or with None lets them cover the frame again.

    The box is left, bottom, right and top, as fractions of the frame.
    """

    box: tuple[float, float, float, float] | None

    def in_pixels(self, width: int, height: int) -> tuple[int, int, int, int]:
        """The left, bottom, width and height of the box in a framebuffer of this size."""
        left, bottom, right, top = self.box or (0, 0, 1, 1)
        x, y = round(left * width), round(bottom * height)
        return x, y, round(right * width) - x, round(top * height) - y


Pass: TypeAlias = Quads | Lighting | Fill | Scissor | Effect


def add_quads(passes: list[Pass], view: View, parts: list[bytes]) -> None:
    """Append quads to a frame, batching them with the last pass if it has the same view."""
    last = passes[-1] if passes else None
    if type(last) is Quads and last.view == view:
        last.parts += parts
    elif parts:
        passes.append(Quads(view, parts[:]))
