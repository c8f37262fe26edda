"""GLSL shader sources. Each instance is a four-vertex triangle strip, whose corners come from gl_VertexID.

The browser compiles them too, as GLSL ES 3.00. That never turns an int into a float by itself, so write 1.0 and not 1.
"""

_ES_HEADER = "#version 300 es\n" + "".join(
    f"precision highp {kind};\n" for kind in ("float", "int", "sampler2D", "sampler2DArray")
)


def as_glsl_es(source: str) -> str:
    return source.replace("#version 330\n", _ES_HEADER, 1)


_PREAMBLE = """#version 330
uniform vec4 view;
uniform bool snap;
vec2 corner() { return vec2(gl_VertexID & 1, gl_VertexID >> 1); }
vec4 project(vec2 from_view) { return vec4(from_view / view.zw * 2.0 - 1.0, 0.0, 1.0); }
"""

QUAD_INPUTS = (
    _PREAMBLE
    + """
in vec2 position; in vec4 matrix; in vec2 anchor; in vec4 color; in vec4 box; in vec2 size; in vec3 texel;

vec4 place(vec2 point, float nudge) {
    mat2 transform = mat2(matrix.xy, matrix.zw);
    vec2 origin = -(transform * (anchor * size));
    if (snap) {
        // Halves round up in the position and down in the corner, so a centred image of odd size doesn't shift.
        // A rotated image's corner is not rounded, or it would wobble.
        origin = floor(position + 0.501) + (matrix.x * matrix.y == 0.0 ? floor(origin + 0.499) : origin);
    } else {
        origin += position;
    }
    return project(origin + nudge + transform * point - view.xy);
}

// A small image at twice its size or more is treated as pixel art.
float is_pixel_art() { return float(max(size.x, size.y) <= 64.0 && max(length(matrix.xy), length(matrix.zw)) >= 2.0); }
"""
)

QUAD_VERTEX = (
    QUAD_INPUTS
    + """
uniform float page_size;
out vec2 uv; flat out float page; flat out vec4 tint; flat out float pixel_art;

void main() {
    vec2 inside = corner() * box.zw;
    vec2 point = box.xy + inside;
    // A page below 0 is solid colour, from the white pixel with which the atlas begins. At -2 the quad is a triangle,
    // whose corners are the box and the size. It is nudged, so that no pixel's centre lies on a level or upright side.
    bool is_triangle = texel.z < -1.5;
    if (is_triangle) point = corner().y > 0.0 ? size : corner().x > 0.0 ? box.zw : box.xy;
    gl_Position = place(point, is_triangle && snap ? 1.0 / 64.0 : 0.0);
    uv = (texel.z < 0.0 ? vec2(1.5) : texel.xy + inside) / page_size;
    page = max(texel.z, 0.0);
    tint = color;
    pixel_art = is_pixel_art();
}
"""
)

QUAD_FRAGMENT = """#version 330
uniform sampler2DArray atlas;
in vec2 uv; flat in float page; flat in vec4 tint;
out vec4 result;
void main() { result = texture(atlas, vec3(uv, page)) * tint; }
"""

# Sharp bilinear filtering, for a scale that is not a whole number: each screen pixel is the average of the texels that
# it covers, so all texels look the same size and only a pixel that straddles two is blended.
SHARP_FILTER = """#version 330
vec2 sl_sharp(vec2 texels, vec2 texels_in_a_pixel) {
    vec2 seam = floor(texels + 0.5);
    return seam + clamp((texels - seam) / clamp(texels_in_a_pixel, 0.001, 1.0), -0.5, 0.5);
}
"""

SMOOTH_QUAD_FRAGMENT = (
    SHARP_FILTER
    + """
uniform sampler2DArray atlas;
uniform float page_size;
in vec2 uv; flat in float page; flat in vec4 tint; flat in float pixel_art;
out vec4 result;

void main() {
    vec2 texels = uv * page_size;
    vec2 sharp = sl_sharp(texels, fwidth(texels));
    result = texture(atlas, vec3(mix(texels, sharp, pixel_art) / page_size, page)) * tint;
}
"""
)

LIGHT_VERTEX = (
    _PREAMBLE
    + """
uniform float glow_pass;
in vec3 circle; in vec3 color; in vec2 strength; in vec4 near_corners; in vec4 far_corners; in float in_wall;
out float fade; out vec2 from_centre; flat out vec2 centre; flat out float radius; flat out vec4 light;

void main() {
    centre = snap ? floor(circle.xy + 0.501) : circle.xy;
    radius = glow_pass > 0.0 && strength.y <= 0.0 ? 0.0 : circle.z;
    vec4 corners = corner().y > 0.0 ? far_corners : near_corners;
    vec2 point = radius > 0.0 ? (corner().x > 0.0 ? corners.zw : corners.xy) : centre;
    from_centre = point - centre;
    fade = 1.0 - in_wall * corner().y;
    light = vec4(color / 255.0 * mix(1.0, strength.y, glow_pass), mix(strength.x, 1.0, glow_pass));
    gl_Position = project(point - view.xy);
}
"""
)

LIGHT_FRAGMENT = """#version 330
uniform float bands;
uniform float glow_pass;
in float fade; in vec2 from_centre; flat in vec2 centre; flat in float radius; flat in vec4 light;
out vec4 result;

// Bayer's ordered dither, from 0 to 1.
float bayer2(vec2 pixel) { return fract(pixel.x * 0.5 + pixel.y * 0.75); }
float bayer4(vec2 pixel) { return bayer2(mod(floor(pixel * 0.5), 2.0)) * 0.25 + bayer2(mod(pixel, 2.0)); }

void main() {
    float nearness = clamp(1.0 - length(from_centre) / radius, 0.0, 1.0);
    float level = min(mix(smoothstep(0.0, 0.9, nearness), nearness * nearness, glow_pass) * light.a, 1.0);
    level *= clamp(2.0 * fade, 0.0, 1.0);
    if (bands > 0.0) {
        // The pattern is fixed to the world, so that it doesn't crawl when the camera moves.
        float dither = bayer4(floor(centre + from_centre)) - 0.47;
        level = floor(level * bands + 0.5 + dither * 0.4) / bands;
    }
    result = vec4(light.rgb * level, 0.0);
}
"""

COPY_VERTEX = """#version 330
out vec2 uv;
void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
"""

COPY_FRAGMENT = """#version 330
uniform sampler2D source;
in vec2 uv;
out vec4 result;
void main() { result = vec4(texture(source, uv).rgb, 1.0); }
"""

SHARP_COPY_FRAGMENT = (
    SHARP_FILTER
    + """
uniform sampler2D source;
in vec2 uv;
out vec4 result;

void main() {
    vec2 size = vec2(textureSize(source, 0));
    vec2 sharp = sl_sharp(uv * size, fwidth(uv * size));
    result = vec4(texture(source, sharp / size).rgb, 1.0);
}
"""
)
