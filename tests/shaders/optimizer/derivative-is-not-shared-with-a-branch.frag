#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
layout(location = 0) in float x;
void main() {
    float slope = dFdx(x) * dFdx(x);
    if (n > 0)
        slope += dFdx(x);
    f = slope;
}
// check: DPdx
// check: FMul
// check: BranchConditional
// check: DPdx
