#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
void main() {
    float one = 1.0;
    precise float same = f * one;
    f = same;
}
// check: NoContraction
// check: FMul
