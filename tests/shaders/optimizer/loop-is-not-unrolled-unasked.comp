#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
void main() {
    for (int i = 0; i < 3; i++)
        v[i] = i;
}
// check: LoopMerge
