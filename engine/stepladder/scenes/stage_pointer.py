"""The stage's side of the mouse: the game's own cursor, and hovering over and clicking the top scene's HUD."""

from typing import TYPE_CHECKING

from stepladder.components.cursor import MouseCursor
from stepladder.components.sound import PlaySound
from stepladder.math import clamp
from stepladder.scenes.canvas import Canvas
from stepladder.scenes.scene import Scene
from stepladder.scenes.ui.hud import Control, Hud
from stepladder.scenes.ui.painter import Painter
from stepladder.scenes.ui.tooltip import draw_tooltip
from stepladder.scenes.ui.widget import Sound
from stepladder.scenes.ui.widgets import Slot

if TYPE_CHECKING:
    from stepladder.scenes.stage import Stage


class StagePointer:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        self.is_in_use = False
        """Whether a mouse is over the window, and has moved since a pad or a finger was last used."""
        self._tooltip = ""
        self._hud = Hud()
        self._hud_of: Scene | None = None

    @property
    def hud(self) -> Hud:
        """The top scene's controls, as they were last drawn."""
        if (top := next(reversed(self._stage.stack.scenes), None)) is not self._hud_of:
            self._hud, self._hud_of = Hud(), top
        return self._hud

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
            self.hud.controls.append(control)
        return is_under and widget.takes_clicks() and widget.enabled

    def click(self) -> bool:
        """Return whether a control took the click."""
        stage = self._stage
        return stage.mouse is not None and not stage.stack.changing and self.hud.click(*stage.mouse, self._play_cue)

    def _play_cue(self, sound: Sound) -> None:
        if name := self._stage.theme.sound_of(sound):
            self._stage.audio.play(PlaySound(name))

    def move(self, x: float) -> None:
        self.is_in_use = True
        self.hud.drag(x, self._stage.is_down("mouse:left"), self._play_cue)

    def draw_tooltip(self, canvas: Canvas, text: str, top: float = 0.0) -> None:
        if text and (stage := self._stage).mouse:
            ui = Painter(canvas, stage.theme, stage.game.assets, stage.touch_screen.safe_area)
            draw_tooltip(ui, stage.mouse, text, top)

    def draw(self, canvas: Canvas) -> None:
        stage, tooltip, self._tooltip = self._stage, self._tooltip, ""
        self.draw_tooltip(canvas, tooltip)
        if self.shows_cursor and stage.cursor and stage.mouse:
            cursor = MouseCursor(stage.cursor) if isinstance(stage.cursor, str) else stage.cursor
            frame = stage.game.assets.sheet(cursor.image).frames[0]
            x = int(stage.mouse[0]) + (0.5 - cursor.anchor_x) * frame.width * cursor.scale
            y = int(stage.mouse[1]) + (0.5 - cursor.anchor_y) * frame.height * cursor.scale
            canvas.sprite(cursor.image, x, y, frame=cursor.frame, scale=cursor.scale)
