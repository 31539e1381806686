#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
layout(constant_id = 0) const bool FAST = true;
void main() {
    if (FAST) {
        n = 1;
        if (!FAST)
            f = 2.0;
    }
}
// check: SpecConstantTrue
// check: BranchConditional
// check-not: (float) Constant
