#version 460
// flags: -V --target-env vulkan1.2 -Os
layout(binding = 0) buffer Data { int n; uint u; float f; int v[]; };
float wave(float x) { return sin(x) * cos(x + 1.0) + tan(x - 2.0) * exp(x * 3.0) - sqrt(x) / log(x); }
int once(int x) { return x * x + x / 3; }
void main() {
    f = wave(wave(f));
    n = once(n);
}
// check: FunctionCall
// check: FunctionCall
// check: SDiv
// check: FunctionEnd
// check: (float) FunctionParameter
// check-not: Variable Function
