"""Draws a tooltip beside the pointer."""

from stepladder.scenes.ui.containers import Panel, place
from stepladder.scenes.ui.painter import Painter

_WRAP_WIDTH = 140
_MOST_LIFT = 48
_GAP = 6  # above the pointer, where neither a cursor nor a finger covers it


def draw_tooltip(ui: Painter, pointer: tuple[float, float], text: str, top: float = 0.0) -> None:
    """It keeps above `top`, that of the thing which it is about, unless that is far from the pointer."""
    panel = Panel(text, padding=3)
    ui.wrap_width = min(_WRAP_WIDTH, ui.screen.width - 2 * _GAP)
    width, height = panel.preferred_size(ui)
    x, y = (int(each / ui.scale) for each in pointer)
    bottom = y + _GAP + max(min(int(top / ui.scale) - y - 2, _MOST_LIFT), 0)
    if bottom + height > ui.screen.top:
        bottom = y - 2 * _GAP - height
    for widget, box in place(panel, ui, ui.screen.nearest(x - width // 2, bottom, (width, height))):
        widget.paint(ui, box, False)
