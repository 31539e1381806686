#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; int v[]; };
void main() {
    int before = -1;
    if (n == 5)
        v[before] = 0;
}
// check: TypeInt 32 0
// check: Constant 4294967295
