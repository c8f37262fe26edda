// An old television: a curved glass, scan lines and dark corners. Use it with resolution = "window".
uniform float curve = 0.04;
uniform float scan_lines = 0.35;
uniform float vignette = 0.25;

vec4 fragment(vec2 uv) {
    vec2 from_middle = uv * 2.0 - 1.0;
    float out_far = dot(from_middle, from_middle);
    vec2 bent = 0.5 + 0.5 * from_middle * (1.0 + curve * (out_far - 1.0));
    if (bent != clamp(bent, 0.0, 1.0)) return vec4(0.0, 0.0, 0.0, 1.0);
    float between_lines = 0.5 + 0.5 * cos(6.2831853 * bent.y * image_size.y);
    return image(bent) * (1.0 + scan_lines * (0.4 - between_lines)) * (1.0 - 0.5 * vignette * out_far);
}
