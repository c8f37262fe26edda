// Draws each of the old colours as the new one in the same place of its list.
uniform vec3 old_colors[16];
uniform vec3 new_colors[16];

vec4 fragment(vec2 uv) {
    vec4 own = image(uv);
    for (int index = 0; index < 16; index++) {
        if (distance(own.rgb, old_colors[index]) < 0.01) return vec4(new_colors[index], own.a);
    }
    return own;
}
