#version 460
// flags: -V --target-env vulkan1.2 -Wdivergent-derivative -Wdivergent-barrier -Wdivergent-descriptor-index -Wshared-memory-race
layout(binding = 0) uniform sampler2D map;
layout(push_constant) uniform Options { int taps; };
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int material;
layout(location = 0) out vec4 color;
void main() {
    switch (int(uv.x)) {
    case 0: color = texture(map, uv); break; // warning: divergent-derivative
    default: break;
    }
    switch (taps) {
    case 0:
        if (uv.x > 0.0)
            break;
        color = texture(map, uv); // warning: divergent-derivative
        break;
    case 1: color = texture(map, uv);
    }
    color += texture(map, uv);
}
