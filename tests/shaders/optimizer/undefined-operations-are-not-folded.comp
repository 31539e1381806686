#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
void main() {
    int zero = 0, least = -2147483647 - 1, minus = -1, wide = 32;
    float huge = 1e20;
    v[0] = 1 / zero;
    v[1] = least / minus;
    v[2] = 1 << wide;
    v[3] = int(huge);
    f = huge * huge;
}
// check: SDiv
// check: SDiv
// check: ShiftLeftLogical
// check: ConvertFToS
// check: FMul
