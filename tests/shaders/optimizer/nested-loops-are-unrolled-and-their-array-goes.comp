#version 460
// flags: -V --target-env vulkan1.2 -O
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
void main() {
    int sums[3] = int[](0, 0, 0);
    [[unroll]] for (int i = 0; i < 3; i++) {
        [[unroll]] for (int k = 0; k <= i; k++)
            sums[i] += k + 10;
    }
    n = sums[0] + sums[1] + sums[2];
}
// check: Constant 64
// check-not: LoopMerge
// check-not: Variable Function
