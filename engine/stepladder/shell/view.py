"""Renders a stage, in a window or off-screen. Arcade is imported only when a StageView is created."""

from pathlib import Path
from typing import TYPE_CHECKING

from stepladder.components.shaders import as_screen_shader
from stepladder.content.images.made_pictures import encode_png
from stepladder.content.saves import write_atomically
from stepladder.runtime.game import Game
from stepladder.scenes.stage import Stage

if TYPE_CHECKING:
    import arcade
    from PIL.Image import Image

    from stepladder.shell.debug_overlay import DebugOverlay
    from stepladder.shell.render.gpu import Gpu
    from stepladder.shell.render.renderer import Renderer

REDUCED_SHAKE = 0.2


class StageView:
    """Draws a stage through the renderer, with its game's settings and its player's preferences."""

    def __init__(self, stage: Stage, window: "arcade.Window | Gpu") -> None:
        from stepladder.shell.debug_overlay import DebugOverlay

        self.stage = stage
        self.renderer = renderer_for(stage.game, window)
        self.renderer.report_shader_errors(stage.warn)
        self._debug_overlay = DebugOverlay(self.renderer.gpu) if stage.draw_debugger else None

    def draw(self, seconds: float) -> None:
        self.renderer.shake = REDUCED_SHAKE if self.stage.preferences.reduced_shake else 1.0
        self.renderer.scaling = self.stage.preferences.scaling or self.stage.game.settings.scaling
        self.renderer.assets = self.stage.game.assets
        self.stage.draw(self.renderer.begin(seconds))
        if (shader := as_screen_shader(self.stage.screen_shader)) and shader.enabled:
            with self.stage.catching_crashes():
                self.renderer.add_screen_shader(shader)

    def present(self) -> None:
        """Show the frame, and the debug overlay if there is one, in the window."""
        self.renderer.present()
        if overlay := self._draw_overlay(self.renderer.window_pixels()):
            overlay.present()

    def screenshot(self, size: tuple[int, int] | None = None) -> "Image":
        image = self.renderer.screenshot(size=size)
        overlay = self._draw_overlay(image.size)
        return overlay.composite(image) if overlay else image

    def close(self) -> None:
        self.renderer.close()
        if self._debug_overlay:
            self._debug_overlay.close()

    def _draw_overlay(self, pixels: tuple[int, int]) -> "DebugOverlay | None":
        if self._debug_overlay and self.stage.draw_debugger:
            self.stage.draw_debugger(self._debug_overlay.begin(pixels), self.renderer.viewport(pixels))
        return self._debug_overlay


def renderer_for(game: Game, window: "arcade.Window | Gpu") -> "Renderer":
    """A renderer with a game's settings."""
    from stepladder.shell.render.renderer import Renderer

    settings = game.settings
    return Renderer(
        window,  # type: ignore[arg-type]  # the public signature leaves out Gpu
        resolution=settings.resolution,
        smooth=settings.smooth,
        assets=game.assets,
        background=settings.background,
        font=settings.font,
    )


def save_png(image: "Image", path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, encode_png(image))
