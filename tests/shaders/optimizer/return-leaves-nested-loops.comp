#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
int find(int key) {
    for (int i = 0; i < n; i++) {
        for (int k = 0; k < i; k++) {
            if (v[k] == key)
                return k;
        }
    }
    return -1;
}
void main() { u = uint(find(7)); }
// check: LoopMerge
// check: LoopMerge
// check: (bool) Phi
// check: BranchConditional
// check: (bool) Phi
// check: Select
// check-not: FunctionCall
