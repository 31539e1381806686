#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
void main() {
    int d = n, x = 0, y = 0;
    if (d != 0)
        x = 100 / d;
    if (d > 3)
        y = v[d];
    n = x + y;
}
// check: BranchConditional
// check: SDiv
// check: Phi
// check: BranchConditional
// check: Load
// check: Phi
// check-not: Select *
