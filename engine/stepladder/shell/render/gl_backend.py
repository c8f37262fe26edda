"""The OpenGL back end: runs a frame's render passes. The desktop and the browser share it, each with its own Gpu."""

from collections.abc import Iterable, Sequence

from PIL import Image

from stepladder.shell.render import lights, quads, shaders
from stepladder.shell.render.atlas import PAGE, Atlas
from stepladder.shell.render.game_programs import GamePrograms
from stepladder.shell.render.gpu import Blend, Box, Gpu, Handle, Size
from stepladder.shell.render.passes import Effect, Fill, Lighting, Pass, Quads, Scissor, ShadedQuads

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
    """Runs render passes. It owns the shaders, the atlas texture and the spare targets."""

    def __init__(self, gpu: Gpu, atlas: Atlas, *, smooth: bool) -> None:
        self._gpu = gpu
        self._atlas = atlas
        self._smooth = smooth
        self._programs: dict[tuple[str, str], Handle] = {}
        self._pages: Handle | None = None
        self._layers = 0
        self._generation = 0
        self._uploaded = 0
        self._spares: dict[object, RenderTarget] = {}  # by purpose
        self.game_programs = GamePrograms(gpu)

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
                elif isinstance(each, Lighting):
                    self._render_lighting(each, target, scissor)
                elif each.when == "now":
                    shaded = self._shade(target, [each])
                    self._gpu.use(target.handle, target.box, scissor)
                    self._copy(shaded, _REPLACE, linear=False)

    def render_over(self, frame: Iterable[Pass], size: Size) -> None:
        """Blend a frame's quads directly onto a window of `size` physical pixels."""
        with self._gpu.drawing():
            self._upload()
            self._gpu.use(None, (0, 0, *size))
            for each in frame:
                if isinstance(each, Quads):
                    self._render_quads(each)

    def blit(
        self, source: RenderTarget, target: RenderTarget | None, size: Size, box: Box, effects: Sequence[Effect] = ()
    ) -> None:
        """Scale `source` into the rectangle `box` of a target, or of the window, with black bars around it."""
        gpu, handle = self._gpu, target and target.handle
        with gpu.drawing():
            source = self._shade(source, [each for each in effects if each.when == "game"])
            if at_window_size := [each for each in effects if each.when == "window"]:
                enlarged = self._spare("enlarged", box[2:])
                gpu.use(enlarged.handle, enlarged.box)
                self._enlarge(source, box)
                source = self._shade(enlarged, at_window_size)
            if box[2:] != size:
                gpu.use(handle, (0, 0, *size))
                gpu.clear((0.0, 0.0, 0.0, 1.0))
            gpu.use(handle, box)
            self._enlarge(source, box)

    def close(self) -> None:
        for handle in (self._pages, *self._programs.values()):
            if handle is not None:
                self._gpu.delete(handle)
        for spare in self._spares.values():
            spare.close()
        self.game_programs.close()
        self._pages, self._programs, self._spares = None, {}, {}

    def _spare(self, purpose: object, size: Size) -> RenderTarget:
        """A target that is kept for one purpose. Making it changes which target is in use."""
        if purpose in self._spares and self._spares[purpose].size != size:
            self._spares.pop(purpose).close()
        if purpose not in self._spares:
            self._spares[purpose] = RenderTarget(self._gpu, size)
        return self._spares[purpose]

    def _enlarge(self, source: RenderTarget, box: Box) -> None:
        self._copy(source, _REPLACE, linear=box[2] % source.size[0] != 0 or box[3] % source.size[1] != 0)

    def _shade(self, source: RenderTarget, effects: Sequence[Effect]) -> RenderTarget:
        """Run each effect on the last one's result, and return the target that holds the final one."""
        for index, effect in enumerate(effects):
            program = self.game_programs.program(effect.material.file, on_sprite=False)
            result = self._spare((effect.when, index % 2), source.size)
            self._gpu.use(result.handle, result.box)
            linear = self._smooth or effect.when == "window"
            self._gpu.draw(program, effect.material.uniforms, _REPLACE, texture=source.handle, linear=linear)
            source = result
        return source

    def _program(self, vertex: str, fragment: str, layout: str = "", attributes: Sequence[str] = ()) -> Handle:
        """Return the program of these shaders, which is compiled when it is first needed."""
        if (vertex, fragment) not in self._programs:
            self._programs[vertex, fragment] = self._gpu.program(vertex, fragment, layout, attributes)
        return self._programs[vertex, fragment]

    def _render_quads(self, batch: Quads) -> None:
        if isinstance(batch, ShadedQuads):
            program, own = self.game_programs.program(batch.material.file, on_sprite=True), batch.material.uniforms
        else:
            fragment = shaders.SMOOTH_QUAD_FRAGMENT if self._smooth else shaders.QUAD_FRAGMENT
            program = self._program(shaders.QUAD_VERTEX, fragment, quads.QUAD_FORMAT, quads.QUAD_ATTRIBUTES)
            own = {"page_size": float(PAGE)}
        self._gpu.draw(
            program,
            {"view": batch.view, "snap": not self._smooth, **own},
            _OVER,
            texture=self._pages,
            linear=self._smooth,
            instances=b"".join(batch.parts),
        )

    def _render_lighting(self, lighting: Lighting, target: RenderTarget, scissor: Box) -> None:
        gpu = self._gpu
        red, green, blue = lighting.ambient[:3]
        if min(red, green, blue) < 255:
            light_map = self._spare("light map", target.size)
            gpu.use(light_map.handle, target.box, scissor)
            gpu.clear((red / 255, green / 255, blue / 255, 1.0))
            self._render_lights(lighting, glow=False)
            gpu.use(target.handle, target.box, scissor)
            self._copy(light_map, _MULTIPLY, linear=False)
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
