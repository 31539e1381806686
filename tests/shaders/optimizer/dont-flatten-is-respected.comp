#version 460
// flags: -V --target-env vulkan1.2 -O
#extension GL_EXT_control_flow_attributes : require
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
void main() {
    int x = n;
    [[dont_flatten]] if (x > 0)
        x++;
    n = x;
}
// check: SelectionMerge * DontFlatten
// check: Phi
