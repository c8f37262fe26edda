"""Drawing in the game's style, at any opacity: text, icons, keycaps and panels."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from lanternfall.screens.style import Style, style_of
from stepladder import Canvas, Color, Game, Stage, ui

_LINE, _PADDING = 14, 6  # pixels, in a panel of prompts

_ICONS = "sprites/icons"
_KEYCAP_PADDING = 6


def ease_out(fraction: float) -> float:
    """Cubic ease-out. The input is clamped to 0..1."""
    return 1 - (1 - min(max(fraction, 0.0), 1.0)) ** 3


def icon_widget(game: Game, name: str, scale: int = 1) -> ui.Image:
    """One of the icons, by the name of its clip."""
    return ui.Image(_ICONS, frame=game.assets.sheet(_ICONS).clips[name].frames[0], scale=scale)


@dataclass(frozen=True, slots=True)
class Painter:
    """Draws on one frame's canvas. A prompt is a text in which "{jump}" stands for that action's key."""

    canvas: Canvas
    stage: Stage
    opacity: float = 1.0

    @property
    def style(self) -> Style:
        return style_of(self.stage.game)

    def faded(self, opacity: float) -> "Painter":
        """A copy with its opacity multiplied by this factor, which is clamped to 0..1."""
        return Painter(self.canvas, self.stage, self.opacity * min(max(opacity, 0.0), 1.0))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        color: Color | None = None,
        *,
        align: Literal["left", "center", "right"] = "left",
        scale: int = 1,
        width: float = 0.0,
    ) -> None:
        """Outlined text with its top at `y`."""
        fill, outline = self._seen(color or self.style.theme.text), self._seen(self.style.colors.ink, self.opacity)
        if self.opacity:
            x, y = round(x), round(y)
            self.canvas.text(
                text, x, y, color=fill, align=align, valign="top", scale=scale, width=width, outline=outline
            )

    def prompt(self, text: str, x: float, top: float, color: Color | None = None, *, align: float = 0.5) -> None:
        """One line, with keycaps. `align` is the share of it that lies to the left of `x`."""
        x, top, style = round(x - align * self.prompt_width(text)), round(top), self.style
        for part, is_key, width in self._parts(text) if self.opacity else ():
            if is_key:
                self.box(x, top - 13, width - 1, 12, style.theme.border)
                self.box(x + 1, top - 12, width - 3, 12, style.colors.key)
                self.box(x, top - 11, width - 1, 10, style.colors.key)
                self.canvas.text(part, x + _KEYCAP_PADDING // 2, top, color=self._seen(style.colors.ink), valign="top")
            else:
                self.text(part, x, top, color)
            x += width

    def prompt_width(self, text: str) -> int:
        return sum(width for _, _, width in self._parts(text))

    def panel_size(self, lines: Sequence[str]) -> tuple[int, int]:
        return max(map(self.prompt_width, lines)) + 2 * _PADDING, len(lines) * _LINE + _PADDING

    def panel(self, lines: Sequence[str], middle: float, bottom: float) -> None:
        """Prompts on a panel like the menus' own."""
        theme, (width, height) = self.style.theme, self.panel_size(lines)
        left = middle - width // 2
        self.box(left + 1, bottom + 1, width - 2, height - 2, theme.panel)
        for side in (0, 1):
            self.box(left + 1, bottom + side * (height - 1), width - 2, 1, theme.border)
            self.box(left + side * (width - 1), bottom + 1, 1, height - 2, theme.border)
        for row, line in enumerate(lines):
            self.prompt(line, middle, bottom + height - 4 - row * _LINE)

    def picture(self, name: str, x: float, y: float, *, frame: int = 0, scale: float = 1.0) -> None:
        """A picture, or a frame of a sheet, centred on the point."""
        if self.opacity:
            self.canvas.sprite(name, x, y, frame=frame, scale=scale, tint=self._seen((255, 255, 255)))

    def icon(self, name: str, x: float, y: float) -> None:
        self.picture(_ICONS, round(x), round(y), frame=icon_widget(self.stage.game, name).frame)

    def box(self, left: float, bottom: float, width: float, height: float, color: Color) -> None:
        """A filled rectangle on whole pixels."""
        self.canvas.rect(round(left), round(bottom), round(width), round(height), self._seen(color))

    def star(self, x: float, y: float, reach: int, color: Color) -> None:
        """A cross with arms of `reach` pixels."""
        self.box(round(x) - reach, y, 2 * reach + 1, 1, color)
        self.box(x, round(y) - reach, 1, 2 * reach + 1, color)

    def fill_screen(self, color: Color) -> None:
        self.box(0, 0, self.canvas.width, self.canvas.height, color)

    def divider(self, middle: float, y: float, length: float) -> None:
        """A horizontal divider: a small diamond with a line of `length` on each side."""
        color = self.style.theme.accent
        for left in (middle - 5 - round(length), middle + 6):
            self.box(left, y, length, 1, color)
        for half in range(3):
            self.box(middle - half, y - 2 + half, 2 * half + 1, 5 - 2 * half, color)

    def _parts(self, text: str) -> list[tuple[str, bool, int]]:
        """Each run of words or key, whether it is a key, and its width. Braces round anything but an action stay."""
        actions = "|".join(map(re.escape, (*self.stage.bindings.actions, "pause")))
        parts = enumerate(re.split(rf"\{{({actions})\}}", text))
        named = [(self.stage.label(part) if index % 2 else part, bool(index % 2)) for index, part in parts if part]
        return [(part, key, round(self.canvas.measure(part)[0]) + _KEYCAP_PADDING * key + 1) for part, key in named]

    def _seen(self, color: Color, more: float = 1.0) -> Color:
        return (*color[:3], round((color[3] if len(color) > 3 else 255) * self.opacity * more))
