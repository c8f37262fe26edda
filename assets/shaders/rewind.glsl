// Time runs back like a tape: the picture turns cold, and with `motion`, bands of it slip sideways.
uniform float amount = 1.0;
uniform float motion = 0.0;

vec4 fragment(vec2 uv) {
    vec2 pixel = floor(uv * image_size);
    float band = smoothstep(0.86, 1.0, sin(uv.y * 9.0 - time * 7.0));
    float slip = motion * floor(band * 4.0 * sin(pixel.y * 0.9 + time * 40.0) + 0.5);
    vec2 at = uv + vec2(slip / image_size.x, 0.0);
    vec2 fringe = vec2(motion * (0.6 + 2.0 * abs(uv.x - 0.5)) / image_size.x, 0.0);
    vec3 color = vec3(image(at + fringe).r, image(at).g, image(at - fringe).b);
    float grey = dot(color, vec3(0.3, 0.6, 0.1));
    vec3 cold = mix(color, vec3(0.04, 0.07, 0.16) + grey * vec3(0.75, 1.1, 1.5), 0.7);
    float rim = dot(uv - 0.5, uv - 0.5);
    cold *= 1.08 - 0.12 * mod(pixel.y, 2.0) - rim + 0.12 * band * motion;
    return vec4(mix(color, cold, amount), 1.0);
}
