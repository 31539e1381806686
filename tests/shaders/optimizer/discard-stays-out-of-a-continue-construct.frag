#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
int next(int k) {
    if (v[k] == 0)
        discard;
    return k + 1;
}
void main() {
    for (int k = 0; k < n; k = next(k))
        v[k]--;
}
// check: LoopMerge
// check: FunctionCall
// check: FunctionEnd
// check: Kill
