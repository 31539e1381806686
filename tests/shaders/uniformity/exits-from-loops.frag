#version 460
// flags: -V --target-env vulkan1.2 -Wdivergent-derivative -Wdivergent-barrier -Wdivergent-descriptor-index -Wshared-memory-race
layout(binding = 0) uniform sampler2D map;
layout(push_constant) uniform Options { int taps; };
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int material;
layout(location = 0) out vec4 color;
void main() {
    for (int i = 0; i < taps; i++) {
        color += texture(map, uv);
        if (color.a > 1.0)
            continue;
    }
    for (int i = 0; i < taps; i++) {
        color += texture(map, uv); // warning: divergent-derivative
        if (uv.x > float(i))
            break; // note: divergent-exit
    }
    int steps = 0;
    while (float(steps) < uv.y)
        steps++;
    color += texture(map, uv);
    if (steps > 2)
        color += texture(map, uv); // warning: divergent-derivative
    steps = taps;
    if (steps > 2)
        color += texture(map, uv);
}
