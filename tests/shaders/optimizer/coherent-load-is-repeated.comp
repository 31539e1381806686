#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
layout(binding = 1) coherent buffer Lock { int flag; };
void main() {
    if (flag == 0) {
        while (flag == 0) {}
        n = 1;
    }
}
// check: Load
// check: LoopMerge
