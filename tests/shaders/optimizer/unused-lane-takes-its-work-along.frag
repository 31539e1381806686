#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
layout(binding = 1) uniform sampler2D map;
void main() {
    vec2 pair = vec2(f, texture(map, vec2(f)).x) * 3.0;
    f = pair.x;
}
// check-not: ImageSample
// check-not: Binding 1
