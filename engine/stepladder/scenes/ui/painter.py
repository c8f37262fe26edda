"""Draws on a canvas in UI pixels, which are canvas pixels times the UI scale."""

from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from stepladder.components.rendering import Align
from stepladder.components.sprite import Color
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.ui.theme import Theme, draw_panel, ui_scale

if TYPE_CHECKING:
    from stepladder.content.assets import Assets

Size = tuple[int, int]
ROW_HEIGHT = 14


class Box(NamedTuple):
    """A rectangle in whole pixels. It has a `right` and a `top` too."""

    left: int
    bottom: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def top(self) -> int:
        return self.bottom + self.height

    def contains(self, x: float, y: float) -> bool:
        return self.left <= x < self.right and self.bottom <= y < self.top

    def overlaps(self, other: "Box") -> bool:
        return (
            self.left < other.right and other.left < self.right and self.bottom < other.top and other.bottom < self.top
        )

    def in_pixels_of(self, scale: int) -> "Box":
        """The most of it that whole pixels of this size fill."""
        left, bottom = ceil(self.left / scale), ceil(self.bottom / scale)
        return Box(left, bottom, self.right // scale - left, self.top // scale - bottom)

    def nearest(self, left: int, bottom: int, size: Size) -> "Box":
        """A box of `size` in this one, as near to that corner as it can be."""
        left, bottom = min(left, self.right - size[0]), min(bottom, self.top - size[1])
        return Box(max(left, self.left), max(bottom, self.bottom), *size)

    def inset(self, x: int, y: int) -> "Box":
        return Box(self.left + x, self.bottom + y, self.width - 2 * x, self.height - 2 * y)

    def fit(self, size: Size, x: float = 0.5, y: float = 0.5) -> "Box":
        """A box of `size` in this one. `x` and `y` go from 0, at the left or bottom, to 1."""
        return Box(self.left + int((self.width - size[0]) * x), self.bottom + int((self.height - size[1]) * y), *size)


class Painter:
    """What a widget measures and draws with, and what it needs to know of its surroundings."""

    def __init__(self, canvas: Canvas, theme: Theme, assets: "Assets | None", area: Box | None = None) -> None:
        self.canvas = canvas
        self.theme = theme
        self.assets = assets
        self.scale = ui_scale(canvas)
        self.screen = (area or Box(0, 0, canvas.width, canvas.height)).in_pixels_of(self.scale)
        """The part of the canvas to keep to."""
        self.line_height = self.measure("|")[1]
        self.row_height = max(ROW_HEIGHT, self.line_height + 2)
        self.wrap_width = self.screen.width
        """Labels wrap here, unless they have a width."""
        self.outline: Color | None = None
        """The outline of labels that set none."""
        self.centers_buttons = True
        self.frames_buttons = False
        """Whether each control has a background and a border of its own, as on a HUD, where none has the focus."""
        self.cursor: int | None = None
        """Where the cursor is in the text field that has the focus."""
        self.cursor_shown = True

    def measure(self, text: str, *, scale: float = 1, width: float = 0, font: str = "") -> Size:
        measured = self.canvas.measure(text, scale=scale, width=width, font=font)
        return ceil(measured[0]), ceil(measured[1])

    def rect(self, box: Box, color: Color) -> None:
        self.canvas.rect(*self.on_canvas(box), color)

    def frame(self, box: Box, color: Color) -> None:
        """A one-pixel border without its corners."""
        for y in (box.bottom, box.top - 1):
            self.rect(Box(box.left + 1, y, box.width - 2, 1), color)
        for x in (box.left, box.right - 1):
            self.rect(Box(x, box.bottom + 1, 1, box.height - 2), color)

    def panel(self, box: Box) -> None:
        draw_panel(self.canvas, self.theme, *self.on_canvas(box))

    def line(self, text: str, box: Box, color: Color, align: Align = "left") -> None:
        """Draw one line of text in a box, cut short with an ellipsis if it doesn't fit."""
        if self.measure(text)[0] > box.width:
            text = text[: box.width]  # no character is under a pixel wide
            while text and self.measure(text + "…")[0] > box.width:
                text = text[:-1]
            text += "…"
        x = {"left": box.left, "center": box.left + box.width // 2, "right": box.right}[align]
        y = box.bottom + (box.height - self.line_height) // 2
        self.canvas.text(text, x * self.scale, y * self.scale, color=color, align=align, scale=self.scale)

    def arrow(self, x: int, y: int, direction: int, color: Color) -> None:
        """A triangle with its tip at (x, y), pointing left for -1. A game's font may have none."""
        for step in range(3):
            self.rect(Box(x - direction * step, y - step, 1, 2 * step + 1), color)

    def on_canvas(self, box: Box) -> tuple[int, int, int, int]:
        return box.left * self.scale, box.bottom * self.scale, box.width * self.scale, box.height * self.scale


class EstimatingCanvas:
    """Stands in for a canvas when a menu that was never drawn needs its layout, as for the mouse in a test."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height

    def measure(self, text: str, *, scale: float = 1.0, width: float = 0.0, font: str = "") -> tuple[float, float]:
        widths = [5 * scale * len(line) for line in text.split("\n")]
        lines = sum(max(ceil(each / width), 1) for each in widths) if width else len(widths)
        return min(max(widths), width or max(widths)), 12 * scale * lines
