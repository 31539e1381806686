#version 460
// flags: -V --target-env vulkan1.2 -Wdivergent-derivative -Wdivergent-barrier -Wdivergent-descriptor-index -Wshared-memory-race
layout(binding = 0) uniform sampler2D map;
layout(push_constant) uniform Options { int taps; };
layout(location = 0) in vec2 uv;
layout(location = 1) flat in int material;
layout(location = 0) out vec4 color;
float twice(float x) { return x + x; }
void split(vec2 both, float other, out float first, out float second) {
    first = both.x;
    second = other;
}
vec4 fetch() { return texture(map, uv); } // warning: divergent-derivative
vec4 fetch_if(bool wanted) { return wanted ? texture(map, uv) : vec4(0); }
void main() {
    float first, second;
    split(uv, twice(float(taps)), first, second);
    if (second > 0.0)
        color = texture(map, uv) + fetch_if(taps > 0);
    if (twice(first) > 0.0)
        color = fetch(); // note: divergent-call
}
