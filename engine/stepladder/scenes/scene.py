"""One screen of a game."""

from typing import TYPE_CHECKING

from stepladder.core.errors import StepladderError
from stepladder.scenes.canvas import Canvas

if TYPE_CHECKING:
    from stepladder.scenes.stage import Stage


class Scene:
    """A title screen, a level, a menu. Override what you need; only the top scene runs and gets input."""

    transparent = False
    """Whether the scene below, frozen, is drawn first."""

    _stage: "Stage | None" = None

    @property
    def stage(self) -> "Stage":
        """The stage that this scene is on, from `on_enter` onwards."""
        if self._stage is None:
            name = type(self).__name__
            raise StepladderError(f"{name} is not on a stage yet; use self.stage in on_enter, not __init__")
        return self._stage

    def on_enter(self) -> None:
        """The scene was put on the stage."""

    def on_resume(self) -> None:
        """The scene above was popped, so this one is on top again."""

    def on_exit(self) -> None:
        """The scene was taken off the stage, or the game is closing. Close a world of your own here."""

    def on_press(self, name: str) -> bool:
        """A key or button went down: "space", "mouse:left", "pad:a".

        Return True to use the press up, so that it does not also count as an action of the game.
        """
        return False

    def on_mouse_move(self, x: float, y: float) -> None:
        """The mouse moved to this point of the canvas, in virtual pixels."""

    def on_focus_lost(self) -> None:
        """The window lost the keyboard, or the pad in use was unplugged."""

    def update(self, seconds: float) -> None:
        """Move on by one frame, of this many real seconds."""

    def draw(self, canvas: Canvas) -> None:
        """Draw one frame. A run with no window never calls this."""

    def _ticking(self) -> bool:
        """Whether time is counted by this scene's own ticks rather than by the stage's frames."""
        return False
