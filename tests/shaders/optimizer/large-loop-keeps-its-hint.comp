#version 460
// flags: -V --target-env vulkan1.2 -O
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
void main() {
    [[unroll]] for (int i = 0; i < 100000; i++)
        v[i] = i;
}
// check: LoopMerge * Unroll
