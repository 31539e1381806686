#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
shared int scratch[16];
void main() {
    scratch[u] = n;
    f = 1.0;
}
// check-not: Workgroup
// check-not: Load
