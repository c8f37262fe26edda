"""The public Renderer: draws worlds and scenes at a virtual resolution, and scales that to a window."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from time import perf_counter
from typing import TYPE_CHECKING

from PIL import Image

from stepladder.components.shaders import ScreenShader
from stepladder.components.sprite import Color
from stepladder.content.assets import Assets
from stepladder.core.errors import StepladderError
from stepladder.core.world import World
from stepladder.runtime.settings import Scaling
from stepladder.scenes.canvas import Canvas
from stepladder.shell.render.atlas import Atlas
from stepladder.shell.render.frame_canvas import FrameCanvas
from stepladder.shell.render.game_shaders import effect_of
from stepladder.shell.render.gl_backend import GLBackend, RenderTarget
from stepladder.shell.render.gpu import Gpu
from stepladder.shell.render.letterbox import fit
from stepladder.shell.render.passes import Effect, Pass, View
from stepladder.shell.render.terrain_renderer import STOCK_FOLDER
from stepladder.shell.render.world_renderer import RenderResources

if TYPE_CHECKING:
    from arcade import Window


class Renderer:
    """Draws worlds in an Arcade `window`, by default the current one. In a View's `on_draw`, call `draw`.

    `resolution` is the virtual size in pixels, scaled by whole numbers with black bars around it; None follows
    the window's size. `smooth` scales freely and filters, for high-resolution art. `assets` is for the canvas
    and any world with no Assets of its own, and defaults to the working folder. `background` shows where a
    level sets none, and `font` replaces the built-in one.

    Even with `smooth`, a picture of up to 64 pixels that is scaled by 2 or more is treated as pixel art, and stays
    sharp. A window smaller than the resolution shows the whole picture, scaled down.
    """

    def __init__(
        self,
        window: "Window | None" = None,
        *,
        resolution: tuple[int, int] | None = None,
        smooth: bool = False,
        assets: Assets | None = None,
        background: Color | None = None,
        font: str = "",
    ) -> None:
        self.gpu = _gpu_of(window)
        largest = self.gpu.largest_side
        if resolution is not None and not (
            len(resolution) == 2 and all(isinstance(side, int) and 0 < side <= largest for side in resolution)
        ):
            raise StepladderError(f"the resolution is {resolution}; it must be two whole numbers from 1 to {largest}")
        self._resolution = resolution and (resolution[0], resolution[1])
        self._resources = RenderResources(
            size=self._virtual_size(),
            smooth=smooth,
            assets=assets or Assets(Path.cwd(), STOCK_FOLDER),
            atlas=Atlas(),
            font=font,
            background=background,
        )
        self._canvas = FrameCanvas(self._resources, self._direct)
        self._canvas.measure("")  # load the font now, so that a missing one is reported before any text is drawn
        self._backend = GLBackend(self.gpu, self._resources.atlas, smooth=smooth)
        self._scaling: Scaling = "pixel_perfect"
        self._target: RenderTarget | None = None
        self._drawn_at: float | None = None
        self._drew_directly = False
        self._rendered_passes: list[Pass] = []

    @property
    def canvas(self) -> Canvas:
        """The canvas. Between frames it still measures text and converts points."""
        return self._canvas

    @property
    def assets(self) -> Assets:
        """Where the canvas finds its images and fonts."""
        return self._resources.assets

    @assets.setter
    def assets(self, assets: Assets) -> None:
        self._resources.assets = assets

    @property
    def shake(self) -> float:
        """The multiplier for every Shake's strength, from 0 to 1."""
        return self._resources.shake

    @shake.setter
    def shake(self, share: float) -> None:
        self._resources.shake = share

    @property
    def scaling(self) -> Scaling:
        """How pixel art is enlarged: "pixel_perfect", by whole numbers, or "fill", as far as the window allows."""
        return self._scaling

    @scaling.setter
    def scaling(self, scaling: Scaling) -> None:
        if scaling not in ("pixel_perfect", "fill"):
            raise StepladderError(f'scaling is {scaling!r}; it must be "pixel_perfect" or "fill"')
        self._scaling = scaling

    def draw(self, world: World) -> None:
        """Draw a world and present it, interpolated between its last two ticks by its clock's `alpha`."""
        now = perf_counter()
        self.begin(0.0 if self._drawn_at is None else now - self._drawn_at).world(world, world.clock.alpha)
        self._drawn_at = now
        self.present()

    def begin(self, seconds: float = 0.0) -> Canvas:
        """Start a frame, `seconds` of real time after the last. Draw on the returned canvas, then call `present`."""
        self._resources.size = self._virtual_size()
        self._resources.density = self.frame_size(self.window_pixels())[0] / self._resources.size[0]
        self._canvas.begin(seconds)
        self._rendered_passes = []
        self._drew_directly = False
        return self._canvas

    def present(self) -> None:
        """Show the frame in the window."""
        pixels = self.window_pixels()
        self._backend.blit(self._flush(pixels), None, pixels, self.viewport(pixels), self._effects())

    def screenshot(self, *, size: tuple[int, int] | None = None) -> Image.Image:
        """Return the frame as an RGB Pillow image, as the window shows it or as a window of `size` pixels would."""
        pixels = size or self.window_pixels()
        largest = self.gpu.largest_side
        if not all(0 < side <= largest for side in pixels):
            raise StepladderError(f"a picture's sides are from 1 to {largest} pixels, not {pixels[0]}x{pixels[1]}")
        frame, shot = self._flush(pixels), RenderTarget(self.gpu, pixels)
        try:
            self._backend.blit(frame, shot, pixels, self.viewport(pixels), self._effects())
            return shot.read().convert("RGBA").convert("RGB")
        finally:
            shot.close()

    def to_canvas(self, x: float, y: float) -> tuple[float, float]:
        """Convert a point in the window, such as the mouse position, to virtual pixels."""
        pixels, (width, height) = self.window_pixels(), self._resources.size
        left, bottom, viewport_width, viewport_height = self.viewport(pixels)
        density = pixels[0] / max(self.gpu.window_size()[0], 1)
        return (x * density - left) * width / viewport_width, (y * density - bottom) * height / viewport_height

    def close(self) -> None:
        """Free the GPU resources, and unsubscribe from the worlds that were drawn."""
        self._canvas.close()
        if self._target is not None:
            self._target.close()
            self._target = None
        self._backend.close()

    def _flush(self, pixels: tuple[int, int]) -> RenderTarget:
        """Run the pending passes for a window of this size, and return the render target."""
        size = self.frame_size(pixels)
        # Arcade's direct drawing is not recorded as passes, so such a frame can't be rendered again at another size.
        if self._target is None or (self._target.size != size and not self._drew_directly):
            if self._target is not None:
                self._target.close()
            self._target = RenderTarget(self.gpu, size)
            self._canvas.passes[:0], self._rendered_passes = self._rendered_passes, []
        if self._canvas.passes:
            self._backend.render(self._canvas.passes, self._target)
            self._rendered_passes += self._canvas.passes
            self._canvas.passes = []
        return self._target

    def _effects(self) -> list[Effect]:
        return [each for each in self._rendered_passes if isinstance(each, Effect)]

    def add_screen_shader(self, shader: ScreenShader) -> None:
        """Run a shader that is on no entity over this frame. :meta private:"""
        resources = self._resources
        self._canvas.passes.append(effect_of(shader, resources.assets, resources.real_seconds, resources.size))

    def report_shader_errors(self, report: Callable[[str], object]) -> None:
        """Say where to send an error in a shader that has been edited while it was in use. :meta private:"""
        self._backend.game_programs.report = report

    def _direct(self, view: View) -> AbstractContextManager[None]:
        target = self._flush(self.window_pixels())
        self._drew_directly = True
        return self.gpu.direct(target.handle, view)

    def forget_gpu_objects(self) -> None:
        """Start again after the graphics context was lost. The atlas is uploaded anew on the next frame.

        :meta private:
        """
        self._backend = GLBackend(self.gpu, self._resources.atlas, smooth=self._resources.smooth)
        self._target = None

    def _virtual_size(self) -> tuple[int, int]:
        width, height = self._resolution or self.gpu.window_size()
        return max(width, 1), max(height, 1)

    def window_pixels(self) -> tuple[int, int]:
        """The window's size in real pixels. :meta private:"""
        width, height = self.gpu.window_pixels()
        return max(width, 1), max(height, 1)

    def viewport(self, pixels: tuple[int, int]) -> tuple[int, int, int, int]:
        """Where the picture goes in a window of this size. :meta private:"""
        fills = self._resources.smooth or self._resolution is None or self._scaling == "fill"
        return fit(self._resources.size, pixels, smooth=fills)

    def frame_size(self, pixels: tuple[int, int]) -> tuple[int, int]:
        """The pixels that a frame is drawn in, for a window of this size. :meta private:"""
        return self.viewport(pixels)[2:] if self._resources.smooth else self._resources.size


def _gpu_of(window: "Window | Gpu | None") -> Gpu:
    """The browser's page passes its Gpu in place of a window, and has no Arcade to import."""
    if isinstance(window, Gpu):
        return window
    from stepladder.shell.render.arcade_gpu import ArcadeGpu

    return ArcadeGpu(window)
