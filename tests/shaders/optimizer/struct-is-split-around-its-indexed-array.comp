#version 460
// flags: -V --target-env vulkan1.2 -O
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
struct Stack { int top; int items[8]; };
void main() {
    Stack stack;
    stack.top = 21;
    stack.items[n] = 1;
    n = stack.top * 2 + stack.items[u];
}
// check: Constant 42
// check: Variable Function
// check-not: TypePointer Function *(Stack)
