#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
int counter = 40;
void count() { counter++; }
void main() {
    count();
    count();
    n = counter;
}
// check: Constant 42
// check-not: Variable Private
