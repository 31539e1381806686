#version 460
// flags: -V --target-env vulkan1.2 -O -g
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
int square(int x) {
    return x * x;
}
void main() {
    n = square(n);
}
// check: Line * 8 
// check: Load
// check: Line * 5 
// check: IMul
// check: Line * 8 
// check: Store
