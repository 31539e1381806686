#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
int twice(int x) { return x + x; }
void add(inout int total, int x) { total += twice(x); }
void main() {
    int total = 0;
    add(total, 3);
    add(total, 18);
    n = total;
}
// check: Constant 42
// check-not: FunctionCall
// check-not: Variable Function
// check-not: IAdd
