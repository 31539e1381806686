#version 460
// flags: -V --target-env vulkan1.2 -O
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
void main() {
    int i = 0;
    [[unroll]] for (; i < 3; i++) {
        if (v[i] == 0)
            continue;
        if (v[i] < 0)
            break;
        u++;
    }
    n = i;
}
// check: Switch
// check: (int) Phi
// check-not: LoopMerge
