#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
layout(binding = 1) readonly buffer Source { int source; };
void main() {
    int before = source;
    n = 1;
    v[0] = source - before;
}
// check: Load
// check: Store
// check: Load
// check: ISub
