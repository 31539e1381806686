#version 460
// flags: -V --target-env vulkan1.3 -Wdivergent-derivative -Wdivergent-barrier -Wdivergent-descriptor-index -Wshared-memory-race
layout(binding = 0) uniform sampler2D map;
layout(push_constant) uniform Options { int taps; };
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int material;
layout(location = 0) out vec4 color;
void clip(float alpha) {
    if (alpha < 0.5)
        discard;
}
void main() {
    clip(float(taps));
    color = texture(map, uv);
    clip(uv.x);
    color += texture(map, -uv);
}
