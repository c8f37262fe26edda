"""The stage's side of the mouse: the game's own cursor, and hovering over and clicking the top scene's HUD."""

from typing import TYPE_CHECKING

from stepladder.components.cursor import MouseCursor
from stepladder.math import clamp
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.ui.hud import Control
from stepladder.scenes.ui.tooltip import draw_tooltip
from stepladder.scenes.ui.widgets import Slot

if TYPE_CHECKING:
    from stepladder.scenes.stage import Stage


class StagePointer:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self.is_in_use = False
        """Whether a mouse is over the window, and has moved since a pad or a finger was last used."""
        self._tooltip = ""

    @property
    def shows_cursor(self) -> bool:
        """Whether the game's cursor is drawn, so that the system's must be hidden."""
        stage = self._stage
        if not (stage.cursor and stage.mouse and self.is_in_use):
            return False
        return all(
            clamp(at, 0, side) == at for at, side in zip(stage.mouse, stage.game.settings.resolution, strict=True)
        )

    def add_control(self, control: Control) -> bool:
        """Note a widget that `ui.draw` is drawing, and return whether to highlight it."""
        stage, scene, widget = self._stage, self._stage.stack.drawing, control.widget
        if scene is None or scene is not stage.scenes[-1]:
            return False
        is_under = self.is_in_use and stage.mouse is not None and control.contains(*stage.mouse)
        if is_under and isinstance(widget, Slot):
            self._tooltip = widget.label
        if widget.takes_clicks():
            scene.scene_runner.hud.controls.append(control)
        return is_under and widget.takes_clicks() and widget.enabled

    def click(self) -> bool:
        """Return whether a control took the click."""
        stage = self._stage
        if stage.mouse is None or stage.stack.changing or not stage.scenes:
            return False
        runner = stage.scenes[-1].scene_runner
        return runner.hud.click(*stage.mouse, runner.play_cue)

    def move(self, x: float) -> None:
        self.is_in_use = True
        for scene in self._stage.scenes[-1:]:
            scene.scene_runner.hud.drag(x, self._stage.is_down("mouse:left"), scene.scene_runner.play_cue)

    def draw(self, canvas: Canvas) -> None:
        stage, tooltip, self._tooltip = self._stage, self._tooltip, ""
        if tooltip:
            draw_tooltip(canvas, stage, tooltip)
        if self.shows_cursor and stage.cursor and stage.mouse:
            cursor = MouseCursor(stage.cursor) if isinstance(stage.cursor, str) else stage.cursor
            frame = stage.game.assets.sheet(cursor.image).frames[0]
            x = int(stage.mouse[0]) + (0.5 - cursor.anchor_x) * frame.width * cursor.scale
            y = int(stage.mouse[1]) + (0.5 - cursor.anchor_y) * frame.height * cursor.scale
            canvas.sprite(cursor.image, x, y, frame=cursor.frame, scale=cursor.scale)
