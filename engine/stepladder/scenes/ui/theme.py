"""The UI theme: the colours and sounds of menus and notices, with the UI scale and panel drawing."""

from dataclasses import dataclass

from stepladder.components.sprite import Color
from stepladder.core.colors import color_fields
from stepladder.scenes.canvas import Canvas

_DESIGN_SIZE = (300, 170)  # the UI is designed for about this size, and scales up by integers


@color_fields("text", "muted", "accent", "panel", "border", "highlight", "dim")
@dataclass(frozen=True, slots=True, kw_only=True)
class Theme:
    """Colours as names, "#rrggbb", (r, g, b) or (r, g, b, a), and sounds by name. An empty name is silence."""

    text: Color = (232, 232, 240)
    muted: Color = (138, 142, 168)
    """Hints, and disabled items."""
    accent: Color = (255, 205, 96)
    """Titles, the selected item and the filled part of a slider."""
    panel: Color = (22, 24, 40, 244)
    border: Color = (78, 84, 120)
    highlight: Color = (52, 56, 88)
    """The bar behind the selected item."""
    dim: Color = (6, 6, 14, 150)
    """Dims whatever is behind a menu."""
    move_sound: str = ""
    confirm_sound: str = ""
    back_sound: str = ""
    panel_image: str = ""
    """A nine-slice image among the assets, which is drawn in place of `panel` and `border`."""

    def sound_of(self, cue: str) -> str:
        """The sound for a widget's "move" or "confirm". :meta private:"""
        return {"": "", "move": self.move_sound, "confirm": self.confirm_sound}[cue]


def ui_scale(canvas: Canvas) -> int:
    return max(1, min(canvas.width // _DESIGN_SIZE[0], canvas.height // _DESIGN_SIZE[1]))


def draw_panel(canvas: Canvas, theme: Theme, left: float, bottom: float, width: float, height: float) -> None:
    """Draw a bordered panel. The border omits the corner pixels, so that it looks rounded."""
    edge = ui_scale(canvas)
    if theme.panel_image:
        canvas.panel(theme.panel_image, left, bottom, width, height, scale=edge)
        return
    canvas.rect(left + edge, bottom + edge, width - 2 * edge, height - 2 * edge, theme.panel)
    for y in (bottom, bottom + height - edge):
        canvas.rect(left + edge, y, width - 2 * edge, edge, theme.border)
    for x in (left, left + width - edge):
        canvas.rect(x, bottom + edge, edge, height - 2 * edge, theme.border)
