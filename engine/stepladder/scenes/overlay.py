"""Overlay, the base class of what a plugin shows over every PlayScene."""

from typing import TYPE_CHECKING

from stepladder.scenes.canvas import Canvas

if TYPE_CHECKING:
    from stepladder.scenes.play import PlayScene


class Overlay:
    """Something that a plugin shows over every PlayScene, such as a dialogue box. It gets presses before the scene.

    Like a scene, it reads `play.world`, and changes it only with `play.send`.

    A plugin adds one with `app.add_overlay(name, make)`. Each scene makes its own, and has it as the attribute `name`:
    set that to another to replace it, or to None to hide it. It is drawn even if the scene overrides `draw`.
    """

    __slots__ = ()

    def draw(self, play: "PlayScene", canvas: Canvas) -> None:
        """Draw over the world and the HUD."""

    def on_press(self, play: "PlayScene", name: str) -> bool:
        """Called when a key or button is pressed. Return True to keep the press from the scene and the game."""
        return False

    def on_mouse_move(self, play: "PlayScene", x: float, y: float) -> None:
        """Called when the mouse moves, with its position in virtual pixels."""
