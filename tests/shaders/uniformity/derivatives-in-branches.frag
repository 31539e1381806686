#version 460
// flags: -V --target-env vulkan1.2 -Wdivergent-derivative -Wdivergent-barrier -Wdivergent-descriptor-index -Wshared-memory-race
layout(binding = 0) uniform sampler2D map;
layout(push_constant) uniform Options { int taps; };
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int material;
layout(location = 0) out vec4 color;
void main() {
    bool is_left = uv.x < 0.5; // note: divergent-assignment, divergent-source
    if (is_left) // note: divergent-condition
        color = texture(map, uv); // warning: divergent-derivative
    else
        color = vec4(fwidth(uv), textureLod(map, uv, 0.0).xy); // warning: divergent-derivative
    color += is_left ? texture(map, -uv) : vec4(0); // warning: divergent-derivative
    if (is_left && texture(map, uv).a > 0.0) // warning: divergent-derivative
        color = textureGrad(map, uv, uv, uv) + textureGather(map, uv);
    color += texture(map, uv);
}
