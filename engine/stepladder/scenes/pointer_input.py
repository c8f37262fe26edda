"""Puts the mouse into a tick's input."""

from typing import TYPE_CHECKING

from stepladder.core.input import POINTER_CANCEL, POINTER_DOWN
from stepladder.scenes.camera.screen import HeadlessCamera
from stepladder.scenes.drivers import TickDriver

if TYPE_CHECKING:
    from stepladder.scenes.play import PlayScene


class PointerInput:
    def __init__(self) -> None:
        self._headless_camera = HeadlessCamera()
        self._was_down = False  # on the last tick, with nothing in between
        self._interrupted = False

    def interrupt(self) -> None:
        """The button may come up unseen."""
        self._interrupted |= self._was_down

    def add_to(self, actions: dict[str, float], scene: "PlayScene", driver: TickDriver) -> None:
        place = self._place_in_world(scene) if scene.uses_pointer else None
        if place is None:
            actions.pop(POINTER_DOWN, None)
            return
        actions["pointer_x"], actions["pointer_y"] = (round(each * 4) / 4 for each in place)
        # A rewind or a saved game can go back to the middle of a press. Online, the world lags behind the input.
        went_back = not (self._was_down or driver.is_shared) and POINTER_DOWN in scene.world.tick.actions.now
        if self._interrupted or went_back:
            actions[POINTER_CANCEL] = 1.0
        self._was_down, self._interrupted = POINTER_DOWN in actions, False

    def _place_in_world(self, scene: "PlayScene") -> tuple[float, float] | None:
        """With no window, a camera is moved along here."""
        stage, world, settings = scene.stage, scene.world, scene.stage.game.settings
        if stage.canvas is not None:
            return stage.mouse and stage.canvas.to_world(world, *stage.mouse)
        self._headless_camera.follow(world, settings.resolution, scene.view_player)
        return stage.mouse and self._headless_camera.to_world(*stage.mouse, snap=not settings.smooth)
