# mypy: allow-untyped-calls
"""The desktop's GPU calls, through Arcade's gl layer."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache

import arcade
from arcade.gl import BufferDescription, Framebuffer, ShaderException
from pyglet import gl

from stepladder.content.readers.shader_file import compile_error
from stepladder.shell.render.atlas import Upload
from stepladder.shell.render.gpu import Blend, Box, Gpu, Handle, Size, Uniforms, attribute_types
from stepladder.shell.render.passes import View
from stepladder.shell.render.shaders import as_glsl_es


class _Program:
    """A shader program with its buffer of per-instance data, which is rewritten for each draw."""

    def __init__(
        self, ctx: arcade.ArcadeContext, vertex: str, fragment: str, layout: str, attributes: Sequence[str]
    ) -> None:
        self.shaders = ctx.program(vertex_shader=vertex, fragment_shader=fragment)
        self.uniforms: dict[str, object] = {}
        self.stride = sum(count * size for count, size in attribute_types(layout))
        self.buffer = ctx.buffer(reserve=max(self.stride, 1), usage="stream")
        content = [BufferDescription(self.buffer, layout, attributes, instanced=True)] if layout else None
        self.geometry = ctx.geometry(content, mode=ctx.TRIANGLE_STRIP)

    def delete(self) -> None:
        self.geometry.flush()
        self.buffer.delete()
        self.shaders.delete()


class ArcadeGpu(Gpu):
    """Draws in an Arcade window, by default the current one."""

    def __init__(self, window: arcade.Window | None = None) -> None:
        self._window = window or arcade.get_window()
        self._ctx = self._window.ctx
        self.largest_side = self._ctx.info.MAX_TEXTURE_SIZE

    def window_size(self) -> Size:
        return self._window.get_size()

    def window_pixels(self) -> Size:
        width, height = self._window.get_framebuffer_size()
        return width, height

    def program(
        self, vertex: str, fragment: str, layout: str = "", attributes: Sequence[str] = (), file: str = ""
    ) -> Handle:
        if not file:
            return _Program(self._ctx, vertex, fragment, layout, attributes)
        if "GL_ARB_ES3_compatibility" in self._ctx.extensions:  # so that what a browser would refuse is refused here
            vertex, fragment = as_glsl_es(vertex), as_glsl_es(fragment)
        try:
            return _Program(self._ctx, vertex, fragment, layout, attributes)
        except ShaderException as error:
            raise compile_error(file, str(error)) from None

    def target(self, size: Size) -> Handle:
        ctx = self._ctx
        texture = ctx.texture(size, wrap_x=ctx.CLAMP_TO_EDGE, wrap_y=ctx.CLAMP_TO_EDGE)
        return ctx.framebuffer(color_attachments=[texture])

    def texture_array(self, side: int, layers: int) -> Handle:
        return self._ctx.texture_array((side, side, layers))

    def write(self, texture_array: Handle, upload: Upload) -> None:
        texture_array.write(upload.pixels, viewport=upload[:5])

    def delete(self, handle: Handle) -> None:
        for each in (handle, *(handle.color_attachments if isinstance(handle, Framebuffer) else ())):
            each.delete()
        self._ctx.gc()

    @contextmanager
    def drawing(self) -> Iterator[None]:
        """The GL state is restored afterwards, for a game's own Arcade drawing."""
        ctx = self._ctx
        blend, framebuffer = ctx.blend_func, ctx.active_framebuffer
        was_enabled = {flag: ctx.is_enabled(flag) for flag in (ctx.BLEND, ctx.DEPTH_TEST, ctx.CULL_FACE)}
        ctx.disable(ctx.DEPTH_TEST, ctx.CULL_FACE)
        try:
            yield
        finally:
            framebuffer.use(force=True)
            ctx.blend_func = blend
            for flag, enabled in was_enabled.items():
                (ctx.enable if enabled else ctx.disable)(flag)

    def use(self, target: Handle | None, box: Box, scissor: Box | None = None) -> None:
        (target or self._ctx.screen).use()
        # Call GL directly: Arcade would multiply a window's viewport by the pixel ratio, and round it.
        gl.glScissor(*(scissor or box))
        gl.glViewport(*box)

    def clear(self, color: Sequence[float]) -> None:
        gl.glClearColor(*color)
        gl.glClear(gl.GL_COLOR_BUFFER_BIT)

    def draw(
        self,
        program: Handle,
        uniforms: Uniforms,
        blend: Blend,
        *,
        texture: Handle | None = None,
        linear: bool = False,
        instances: bytes | None = None,
    ) -> None:
        ctx = self._ctx
        for name, value in uniforms.items():
            if program.uniforms.get(name) != value:
                program.uniforms[name] = value
                program.shaders.set_uniform_array_safe(name, value if isinstance(value, Sequence) else [value])
        if blend[:2] == ("ONE", "ZERO") == blend[2:]:  # software renderers are much faster with blending off
            ctx.disable(ctx.BLEND)
        else:
            ctx.enable(ctx.BLEND)
            ctx.blend_func = _factors(blend)
        if texture is not None:
            sampled = texture.color_attachments[0] if isinstance(texture, Framebuffer) else texture
            sampling = (ctx.LINEAR if linear else ctx.NEAREST,) * 2
            if sampled.filter != sampling:
                sampled.filter = sampling
            sampled.use(0)
        if instances is None:
            program.geometry.render(program.shaders, vertices=4)
        elif instances:
            program.buffer.orphan(len(instances))
            program.buffer.write(instances)
            program.geometry.render(program.shaders, vertices=4, instances=len(instances) // program.stride)

    def read(self, target: Handle) -> bytes:
        return bytes(target.read(components=4))

    @contextmanager
    def direct(self, target: Handle, view: View) -> Iterator[None]:
        camera = arcade.Camera2D(
            viewport=arcade.LBWH(0, 0, *target.size),
            position=(view.left, view.bottom),
            projection=arcade.LBWH(0, 0, view.width, view.height),
            render_target=target,
            window=self._window,
        )
        with camera.activate():
            yield


@cache
def _factors(blend: Blend) -> tuple[int, int, int, int]:
    source, destination, source_alpha, destination_alpha = (getattr(gl, f"GL_{name}") for name in blend)
    return source, destination, source_alpha, destination_alpha
