"""Draws a widget at an edge or a corner of the screen, as a HUD does."""

import re
from typing import Literal

from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.current_stage import current_stage
from stepladder.scenes.ui.containers import place
from stepladder.scenes.ui.hud import Control
from stepladder.scenes.ui.painter import Box, Painter
from stepladder.scenes.ui.theme import Theme
from stepladder.scenes.ui.widget import Widget, as_widget

Anchor = Literal["top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right"]
_ANCHORS = {
    "_".join(filter(None, (vertical, horizontal))) or "center": (x, y)
    for vertical, y in (("top", 1.0), ("", 0.5), ("bottom", 0.0))
    for horizontal, x in (("left", 0.0), ("", 0.5), ("right", 1.0))
}
_OUTLINE = (10, 10, 20)


def anchor_point(anchor: str) -> tuple[float, float]:
    if anchor not in _ANCHORS:
        text = str(anchor).lower().replace("upper", "top").replace("lower", "bottom").replace("middle", "center")
        sides = "_".join(side for side in ("top", "bottom", "left", "right") if side in text)
        misspelt = not re.fullmatch(r"(top|bottom|left|right|center|centre|mid|[-_ ])+", text)
        hint = did_you_mean(text if misspelt else sides or "center", _ANCHORS)
        raise StepladderError(f'an anchor is one of {", ".join(_ANCHORS)}, not "{anchor}"{hint}')
    return _ANCHORS[anchor]


def draw(
    canvas: Canvas, widget: Widget | str, anchor: Anchor = "top_left", *, margin: int = 4, theme: Theme | None = None
) -> None:
    """Draw a widget `margin` pixels from an edge or a corner, such as "top" or "bottom_right".

    Its buttons and other controls can be clicked while the scene that draws it is on top.
    Labels get a dark outline, to be readable over a level. `theme` is the stage's unless given.
    Where a touch screen's control would cover it, it goes to that edge of the stage's `safe_area`.
    """
    stage, root = current_stage(), as_widget(widget)
    ui = Painter(canvas, theme or (stage.theme if stage else Theme()), stage.game.assets if stage else None)
    ui.outline, ui.frames_buttons = _OUTLINE, True

    def box_in(area: Box) -> Box:
        ui.wrap_width = area.width - 2 * margin
        return area.inset(margin, margin).fit(root.preferred_size(ui), *anchor_point(anchor))

    whole = box_in(ui.screen)
    if stage and stage.touch_screen.covers(ui.on_canvas(whole)):
        whole = box_in(stage.safe_area.in_pixels_of(ui.scale))
    for each, box in place(root, ui, whole):
        is_hovered = stage is not None and stage.pointer.add_control(Control(each, ui, box))
        each.paint(ui, box, is_hovered)
