#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
void main() {
    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += v[i] > 0 ? v[i] : 1;
    u = 1u;
}
// check-not: LoopMerge
// check-not: Load
