#version 460
// flags: -V --target-env vulkan1.2 -O -gV
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
int square(int x) { return x * x; }
int fourth(int x) { return square(square(x)); }
void main() {
    int result = fourth(n);
    n = result;
}
// check: DebugInlinedAt
// check: DebugInlinedAt
// check: DebugFunctionDefinition
// check: DebugValue
// check: IMul
// check: IMul
// check: DebugValue
// check-not: DebugDeclare
