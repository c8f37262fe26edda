// The Flame's blaze: a corona round the `sun`, which is in the screen's pixels, and rays through the lit air.
// Whatever is in shadow turns cold instead, so that the way across stands out.
uniform vec2 sun;
uniform float amount = 1.0;
uniform float motion = 1.0;

vec4 fragment(vec2 uv) {
    vec3 color = image(uv).rgb;
    vec2 away = uv * image_size - sun + 0.01;
    float far = length(away), angle = atan(away.y, away.x), turn = time * motion;
    float lit = smoothstep(0.12, 0.3, color.g);
    float rays = 0.5 + 0.3 * sin(angle * 13.0 + turn * 0.5) + 0.2 * sin(angle * 29.0 - turn * 0.8);
    float corona = 150.0 / (150.0 + far * far / (0.4 + 1.6 * rays));
    float glow = 0.9 * corona + lit * 0.55 * rays * rays * 200.0 / (200.0 + far);
    float dither = mod(floor(uv.x * image_size.x) + floor(uv.y * image_size.y), 2.0) * 0.5;
    glow = floor(glow * 20.0 + dither) / 20.0;  // in steps, like the rest of the light
    vec3 graded = color * mix(vec3(0.82, 0.92, 1.15), vec3(1.06, 1.0, 0.9), lit) + glow * vec3(1.0, 0.72, 0.34);
    return vec4(mix(color, graded, amount), 1.0);
}
