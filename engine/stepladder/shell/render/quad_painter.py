"""Turns the calls of a Painter into quads."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from stepladder.components.rendering import WHITE, Align, VerticalAlign
from stepladder.components.sprite import Color
from stepladder.shell.render import quads, shapes
from stepladder.shell.render.cell_picture import cell_quads
from stepladder.shell.render.panels import panel_quads
from stepladder.shell.render.sprite_cache import SpriteCache
from stepladder.shell.render.text_layout import TextLayout


class QuadPainter(ABC):
    """Implements `Painter`. A subclass says where the quads go."""

    _sprite_cache: SpriteCache
    _text_layout: TextLayout

    def text(
        self,
        text: str,
        x: float,
        y: float,
        *,
        color: Color = WHITE,
        align: Align = "left",
        valign: VerticalAlign = "bottom",
        scale: float = 1.0,
        width: float = 0.0,
        font: str = "",
        outline: Color | None = None,
    ) -> None:
        block = self._text_layout.block(str(text), font, scale, width, align, valign)
        at_x, at_y = float(x), float(y)
        self._add(self._text_layout.to_quads(block, at_x, at_y, color, outline, self._density()), at_y)

    def measure(self, text: str, *, scale: float = 1.0, width: float = 0.0, font: str = "") -> tuple[float, float]:
        block = self._text_layout.block(str(text), font, scale, width)
        return block.width, block.height

    def sprite(
        self,
        image: str,
        x: float,
        y: float,
        *,
        frame: int = 0,
        scale: float = 1.0,
        angle: float = 0.0,
        flip_x: bool = False,
        tint: Color = WHITE,
    ) -> None:
        style = quads.pack_style(tint, -scale if flip_x else scale, scale, angle)
        self._add(quads.pack_position_and_style(x, y, style).join(self._sprite_cache.template((image,), frame)), y)

    def panel(
        self,
        image: str,
        left: float,
        bottom: float,
        width: float,
        height: float,
        *,
        frame: int = 0,
        border: int | Sequence[int] | None = None,
        scale: float = 1.0,
        tint: Color = WHITE,
    ) -> None:
        self._add(
            panel_quads(self._sprite_cache, image, frame, (left, bottom, width, height), border, scale, tint), bottom
        )

    def rect(
        self, left: float, bottom: float, width: float, height: float, color: Color, *, outline: float = 0.0
    ) -> None:
        self._add(shapes.rectangle(self._sprite_cache.white, (left, bottom, width, height), color, outline), bottom)

    def line(self, x1: float, y1: float, x2: float, y2: float, color: Color, *, width: float = 1.0) -> None:
        self._add(shapes.line(self._sprite_cache.white, x1, y1, x2, y2, color, width), min(y1, y2))

    def cells(
        self,
        rows: Iterable[Iterable[Any]],
        colors: Mapping[Any, Color],
        left: float,
        bottom: float,
        *,
        size: float | tuple[float, float] = 1.0,
    ) -> None:
        self._add(cell_quads(self._sprite_cache.white, rows, colors, (left, bottom), size), bottom)

    @abstractmethod
    def _density(self) -> float:
        """Framebuffer pixels for each of the painter's."""

    @abstractmethod
    def _add(self, data: bytes, bottom: float) -> None:
        """Take some quads. `bottom` is where they stand, for sorting by y."""
