// A line round a sprite. For a wider one, raise the Shader's margin to match.
uniform vec4 color = vec4(1.0);
uniform float width = 1.0;

vec4 fragment(vec2 uv) {
    vec2 reach = width / image_size;
    float near = max(
        max(image(uv + vec2(reach.x, 0.0)).a, image(uv - vec2(reach.x, 0.0)).a),
        max(image(uv + vec2(0.0, reach.y)).a, image(uv - vec2(0.0, reach.y)).a)
    );
    vec4 own = image(uv);
    float line = near * color.a * (1.0 - own.a);
    return vec4((own.rgb * own.a + color.rgb * line) / max(own.a + line, 0.001), own.a + line);
}
