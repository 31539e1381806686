#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
void main() {
    do {
        n++;
    } while (false);
    for (int i = 0; i < 1; i++)
        v[i] = 5;
    for (int i = 4; i < 4; i++)
        f = 1.0;
}
// check: IAdd
// check: Store
// check: Store
// check-not: LoopMerge
// check-not: (float) Constant
