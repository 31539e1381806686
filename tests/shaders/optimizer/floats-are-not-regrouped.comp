#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
void main() {
    float zero = 0.0;
    f = ((f + 1.0 + 2.0) * zero + zero) / 3.0;
}
// check: FAdd
// check: FAdd
// check: FMul
// check: FAdd
// check: FDiv
