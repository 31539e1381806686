#version 460
// flags: -V --target-env vulkan1.2 -Os
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
layout(binding = 1) uniform sampler2D map;
vec4 blur(vec2 at) {
    return texture(map, at) + texture(map, at * 2.0) + texture(map, at * 3.0) + texture(map, at / 5.0);
}
void main() {
    vec4 unused = blur(vec2(f)) + blur(vec2(n));
    u = 1u;
}
// check-not: FunctionCall
// check-not: Binding 1
