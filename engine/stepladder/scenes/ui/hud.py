"""The controls that a scene has drawn with `ui.draw`, and what the mouse does to them."""

from collections.abc import Callable
from typing import NamedTuple

from stepladder.scenes.ui.painter import Box, Painter
from stepladder.scenes.ui.widget import Sound, Widget


class Control(NamedTuple):
    widget: Widget
    ui: Painter
    box: Box

    def contains(self, x: float, y: float) -> bool:
        return self.box.contains(x / self.ui.scale, y / self.ui.scale)


class Hud:
    """`controls` are those of the latest frame, in drawing order."""

    def __init__(self) -> None:
        self.controls: list[Control] = []
        self._dragged: Box | None = None  # widgets are made anew on each frame, so a slider is known by its place

    def at(self, x: float, y: float) -> Control | None:
        return next((each for each in reversed(self.controls) if each.contains(x, y)), None)

    def is_under(self, x: float, y: float) -> bool:
        return self.at(x, y) is not None

    def click(self, x: float, y: float, play: Callable[[Sound], None]) -> bool:
        """Return whether a control is there. A disabled one takes the click too, and does nothing."""
        control, self._dragged = self.at(x, y), None
        if control and control.widget.enabled and control.widget.click(control.ui, control.box, x, play):
            self._dragged = control.box
        return control is not None

    def drag(self, x: float, is_down: bool, play: Callable[[Sound], None]) -> None:
        self._dragged = self._dragged if is_down else None
        for widget, ui, box in self.controls:
            if box == self._dragged:
                widget.drag(ui, box, x, play)
