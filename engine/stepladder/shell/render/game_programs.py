"""Wraps a game's shaders into whole GLSL programs, and compiles them."""

from collections.abc import Callable
from pathlib import Path

from stepladder.content.readers.shader_file import ShaderFile
from stepladder.core.errors import ContentError
from stepladder.shell.render import quads, shaders
from stepladder.shell.render.atlas import MAX_REGION
from stepladder.shell.render.gpu import Gpu, Handle

# The engine's own names here start with "sl_", so that a game's don't clash with them.
_SPRITE_VERTEX = (
    shaders.QUAD_INPUTS
    + f"""
uniform float margin;
out vec2 sl_uv; flat out vec2 image_size; flat out vec4 sl_box; flat out vec3 sl_texel; flat out vec4 sl_tint;
flat out float sl_pixel_art;

void main() {{
    // The atlas trims a picture's clear edges, where a shader may draw. A huge one's parts must not overlap.
    bool whole = max(size.x, size.y) <= {MAX_REGION}.0;
    vec2 point = whole ? corner() * (size + 2.0 * margin) - margin : box.xy + corner() * box.zw;
    gl_Position = place(point, 0.0);
    sl_uv = point / size; image_size = size; sl_box = box; sl_texel = texel; sl_tint = color;
    sl_pixel_art = is_pixel_art();
}}
"""
)

_SPRITE_FRAGMENT = (
    shaders.SHARP_FILTER
    + """
uniform sampler2DArray sl_atlas;
uniform float time;
in vec2 sl_uv; flat in vec2 image_size; flat in vec4 sl_box; flat in vec3 sl_texel; flat in vec4 sl_tint;
flat in float sl_pixel_art;
out vec4 sl_result;
vec2 sl_texels_in_a_pixel = vec2(1.0);

vec4 image(vec2 uv) {
    vec2 inside = uv * image_size - sl_box.xy;
    if (any(lessThan(inside, vec2(0.0))) || any(greaterThan(inside, sl_box.zw))) return vec4(0.0);
    inside = mix(inside, sl_sharp(inside, sl_texels_in_a_pixel), sl_pixel_art);
    vec2 in_atlas = (sl_texel.xy + inside) / vec2(textureSize(sl_atlas, 0).xy);
    vec4 texel = textureLod(sl_atlas, vec3(in_atlas, sl_texel.z), 0.0);
    return texel.a > 0.0 ? vec4(texel.rgb / texel.a, texel.a) : texel;
}

vec4 fragment(vec2 uv);
void main() {
    sl_texels_in_a_pixel = fwidth(sl_uv * image_size);
    vec4 color = clamp(fragment(sl_uv), 0.0, 1.0);
    sl_result = vec4(color.rgb * color.a, color.a) * sl_tint;
}
"""
)

_SCREEN_VERTEX = shaders.COPY_VERTEX.replace("uv", "sl_uv")

_SCREEN_FRAGMENT = """#version 330
uniform sampler2D sl_source;
uniform float time;
uniform vec2 image_size;
in vec2 sl_uv;
out vec4 sl_result;

vec4 image(vec2 uv) { return textureLod(sl_source, uv, 0.0); }

vec4 fragment(vec2 uv);
void main() { sl_result = vec4(fragment(sl_uv).rgb, 1.0); }
"""


class GamePrograms:
    """A shader that has worked, and is then edited into one that doesn't, goes on as it was, and `report` is told."""

    def __init__(self, gpu: Gpu) -> None:
        self.report: Callable[[str], object] = print
        self._gpu = gpu
        self._programs: dict[tuple[Path, bool], tuple[str, Handle]] = {}

    def program(self, file: ShaderFile, *, on_sprite: bool) -> Handle:
        code, program = self._programs.get((file.path, on_sprite), ("", None))
        if code != file.code:
            try:
                earlier, program = program, self._compile(file, on_sprite)
            except ContentError as error:
                if program is None:
                    raise
                self.report(str(error))
            else:
                if earlier is not None:
                    self._gpu.delete(earlier)
            self._programs[file.path, on_sprite] = file.code, program
        return program

    def close(self) -> None:
        for _, program in self._programs.values():
            self._gpu.delete(program)
        self._programs.clear()

    def _compile(self, file: ShaderFile, on_sprite: bool) -> Handle:
        own, name = f"#line 1\n{file.code}\n", str(file.path)
        if on_sprite:
            return self._gpu.program(
                _SPRITE_VERTEX, _SPRITE_FRAGMENT + own, quads.QUAD_FORMAT, quads.QUAD_ATTRIBUTES, name
            )
        return self._gpu.program(_SCREEN_VERTEX, _SCREEN_FRAGMENT + own, "", (), name)
