#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
void main() {
    int x = v[0];
    n = x + 50 - 9 + 1;
    u = u / 8u % 4u;
}
// check: Constant 42
// check: IAdd
// check: ShiftRightLogical
// check: BitwiseAnd
// check-not: ISub
// check-not: UDiv
// check-not: UMod
