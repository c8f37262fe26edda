"""The OpenGL back end: runs a frame's render passes. The desktop and the browser share it, each with its own Gpu."""

from collections.abc import Iterable, Sequence

from PIL import Image

from stepladder.shell.render import lights, quads, shaders
from stepladder.shell.render.atlas import PAGE, Atlas
from stepladder.shell.render.gpu import Blend, Box, Gpu, Handle, Size
from stepladder.shell.render.passes import Fill, Lighting, Pass, Quads, Scissor

_REPLACE = Blend("ONE", "ZERO", "ONE", "ZERO")
_OVER = Blend("ONE", "ONE_MINUS_SRC_ALPHA", "ONE", "ONE_MINUS_SRC_ALPHA")
_SCREEN = Blend("ONE", "ONE_MINUS_SRC_COLOR", "ONE", "ONE_MINUS_SRC_COLOR")
_MULTIPLY = Blend("DST_COLOR", "ZERO", "ZERO", "ONE")


class RenderTarget:
    """An off-screen framebuffer and its colour texture."""

    def __init__(self, gpu: Gpu, size: Size) -> None:
        self.size = size
        self.box: Box = (0, 0, *size)
        self.handle = gpu.target(size)
        self._gpu = gpu

    def read(self) -> Image.Image:
        """Read back the pixels, with premultiplied alpha."""
        return Image.frombytes("RGBa", self.size, self._gpu.read(self.handle), "raw", "RGBa", 0, -1)

    def close(self) -> None:
        self._gpu.delete(self.handle)


class GLBackend:
    """Runs render passes. It owns the shaders, the atlas texture and the light map."""

    def __init__(self, gpu: Gpu, atlas: Atlas, *, smooth: bool) -> None:
        self._gpu = gpu
        self._atlas = atlas
        self._smooth = smooth
        self._programs: dict[tuple[str, str], Handle] = {}
        self._pages: Handle | None = None
        self._layers = 0
        self._generation = 0
        self._uploaded = 0
        self._light_map: RenderTarget | None = None

    def render(self, frame: Iterable[Pass], target: RenderTarget) -> None:
        with self._gpu.drawing():
            self._upload()
            scissor = target.box
            self._gpu.use(target.handle, target.box)
            for each in frame:
                if isinstance(each, Quads):
                    self._render_quads(each)
                elif isinstance(each, Fill):
                    red, green, blue, alpha = (*each.color, 255)[:4]
                    self._gpu.clear((red * alpha / 65025, green * alpha / 65025, blue * alpha / 65025, alpha / 255))
                elif isinstance(each, Scissor):
                    scissor = each.in_pixels(*target.size)
                    self._gpu.use(target.handle, target.box, scissor)
                else:
                    self._render_lighting(each, target, scissor)

    def render_over(self, frame: Iterable[Pass], size: Size) -> None:
        """Blend a frame's quads directly onto a window of `size` physical pixels."""
        with self._gpu.drawing():
            self._upload()
            self._gpu.use(None, (0, 0, *size))
            for each in frame:
                if isinstance(each, Quads):
                    self._render_quads(each)

    def blit(self, source: RenderTarget, target: RenderTarget | None, size: Size, box: Box) -> None:
        """Scale `source` into the rectangle `box` of a target, or of the window, with black bars around it."""
        gpu, handle = self._gpu, target and target.handle
        with gpu.drawing():
            if box[2:] != size:
                gpu.use(handle, (0, 0, *size))
                gpu.clear((0.0, 0.0, 0.0, 1.0))
            gpu.use(handle, box)
            self._copy(source, _REPLACE, linear=box[2] % source.size[0] != 0 or box[3] % source.size[1] != 0)

    def close(self) -> None:
        for handle in (self._pages, *self._programs.values()):
            if handle is not None:
                self._gpu.delete(handle)
        if self._light_map is not None:
            self._light_map.close()
        self._pages, self._programs, self._light_map = None, {}, None

    def _program(self, vertex: str, fragment: str, layout: str = "", attributes: Sequence[str] = ()) -> Handle:
        """Return the program of these shaders, which is compiled when it is first needed."""
        if (vertex, fragment) not in self._programs:
            self._programs[vertex, fragment] = self._gpu.program(vertex, fragment, layout, attributes)
        return self._programs[vertex, fragment]

    def _render_quads(self, batch: Quads) -> None:
        fragment = shaders.SMOOTH_QUAD_FRAGMENT if self._smooth else shaders.QUAD_FRAGMENT
        self._gpu.draw(
            self._program(shaders.QUAD_VERTEX, fragment, quads.QUAD_FORMAT, quads.QUAD_ATTRIBUTES),
            {"view": batch.view, "snap": not self._smooth, "page_size": float(PAGE)},
            _OVER,
            texture=self._pages,
            linear=self._smooth,
            instances=b"".join(batch.parts),
        )

    def _render_lighting(self, lighting: Lighting, target: RenderTarget, scissor: Box) -> None:
        gpu = self._gpu
        if self._light_map is None or self._light_map.size != target.size:
            if self._light_map is not None:
                self._light_map.close()
            self._light_map = RenderTarget(gpu, target.size)
            gpu.use(target.handle, target.box, scissor)
        red, green, blue = lighting.ambient[:3]
        if min(red, green, blue) < 255:
            gpu.use(self._light_map.handle, target.box, scissor)
            gpu.clear((red / 255, green / 255, blue / 255, 1.0))
            self._render_lights(lighting, glow=False)
            gpu.use(target.handle, target.box, scissor)
            self._copy(self._light_map, _MULTIPLY, linear=False)
        self._render_lights(lighting, glow=True)

    def _render_lights(self, lighting: Lighting, *, glow: bool) -> None:
        bands = 0.0 if self._smooth else float(lighting.bands)
        self._gpu.draw(
            self._program(shaders.LIGHT_VERTEX, shaders.LIGHT_FRAGMENT, lights.LIGHT_FORMAT, lights.LIGHT_ATTRIBUTES),
            {"view": lighting.view, "snap": not self._smooth, "bands": bands, "glow_pass": float(glow)},
            _SCREEN,
            instances=b"".join(lighting.lights),
        )

    def _copy(self, source: RenderTarget, blend: Blend, *, linear: bool) -> None:
        program = self._program(shaders.COPY_VERTEX, shaders.SHARP_COPY_FRAGMENT if linear else shaders.COPY_FRAGMENT)
        self._gpu.draw(program, {}, blend, texture=source.handle, linear=linear)

    def _upload(self) -> None:
        atlas = self._atlas
        if self._pages is None or self._generation != atlas.generation or self._layers < atlas.pages:
            if self._pages is not None:
                self._gpu.delete(self._pages)
            self._layers = atlas.pages + atlas.pages // 2
            self._pages = self._gpu.texture_array(PAGE, self._layers)
            self._generation, self._uploaded = atlas.generation, 0
        for upload in atlas.uploads[self._uploaded :]:
            self._gpu.write(self._pages, upload)
        self._uploaded = len(atlas.uploads)
