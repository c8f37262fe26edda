"""The few GPU calls that a platform supplies. `arcade_gpu.py` has the desktop's, and `web/webgl.py` the browser's."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, Literal, NamedTuple, TypeAlias

from stepladder.shell.render.atlas import Upload
from stepladder.shell.render.passes import View

Handle: TypeAlias = Any
"""A program, a render target or a texture array. Only the Gpu that made it knows what it is."""

Size: TypeAlias = tuple[int, int]
Box: TypeAlias = tuple[int, int, int, int]  # left, bottom, width, height

Uniforms: TypeAlias = Mapping[str, float | Sequence[float]]
"""Values for a program's `bool`, `int`, `float` and `vec2` to `vec4` uniforms, or arrays. Others are ignored."""

Factor: TypeAlias = Literal[
    "ZERO", "ONE", "SRC_COLOR", "DST_COLOR", "DST_ALPHA", "ONE_MINUS_SRC_ALPHA", "ONE_MINUS_SRC_COLOR",
    "ONE_MINUS_DST_ALPHA",
]  # fmt: skip


class Blend(NamedTuple):
    """A blend function, in OpenGL's names."""

    source: Factor
    destination: Factor
    source_alpha: Factor
    destination_alpha: Factor


class Gpu(ABC):
    """A window's size and its graphics context. Everything that is drawn is a strip of four vertices."""

    largest_side: int
    """The most pixels that a texture may have on a side."""

    @abstractmethod
    def window_size(self) -> Size:
        """The window's size in the units of the mouse's position."""

    @abstractmethod
    def window_pixels(self) -> Size:
        """The window's size in physical pixels."""

    @abstractmethod
    def program(
        self, vertex: str, fragment: str, layout: str = "", attributes: Sequence[str] = (), file: str = ""
    ) -> Handle:
        """Compile GLSL 3.30. `layout` gives the type of each attribute of an instance: "2f" floats, or "4f1" bytes.

        For a game's own shader, `file` is its name. An error in it is a ContentError, here or when the calls are sent.
        """

    @abstractmethod
    def target(self, size: Size) -> Handle:
        """Make an off-screen framebuffer, which is a texture too."""

    @abstractmethod
    def texture_array(self, side: int, layers: int) -> Handle: ...

    @abstractmethod
    def write(self, texture_array: Handle, upload: Upload) -> None: ...

    @abstractmethod
    def delete(self, handle: Handle) -> None: ...

    @abstractmethod
    def drawing(self) -> AbstractContextManager[None]:
        """Surrounds the calls below, and restores the state that they change."""

    @abstractmethod
    def use(self, target: Handle | None, box: Box, scissor: Box | None = None) -> None:
        """From now on, draw on this rectangle of a target, or of the window. Only what is in `scissor` changes."""

    @abstractmethod
    def clear(self, color: Sequence[float]) -> None:
        """Fill with red, green, blue and alpha, from 0 to 1."""

    @abstractmethod
    def draw(
        self,
        program: Handle,
        uniforms: Uniforms,
        blend: Blend,
        *,
        texture: Handle | None = None,
        linear: bool = False,
        instances: bytes | None = None,
    ) -> None:
        """Draw a strip for each of `instances`, or just one if that is None. `linear` filters the texture."""

    @abstractmethod
    def read(self, target: Handle) -> bytes:
        """A target's RGBA pixels, bottom row first."""

    @abstractmethod
    def direct(self, target: Handle, view: View) -> AbstractContextManager[None]:
        """Send Arcade's own drawing to a target."""


def attribute_types(layout: str) -> list[tuple[int, int]]:
    """The number of components in each attribute of a layout, and the bytes in each component."""
    return [(int(kind[0]), 1 if kind.endswith("f1") else 4) for kind in layout.split()]
