#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
int magnitude(int x) {
    if (x < 0)
        return -x;
    return x;
}
void main() { n = magnitude(n); }
// check: SLessThan
// check: SNegate
// check: Select
// check-not: Branch
// check-not: Switch
