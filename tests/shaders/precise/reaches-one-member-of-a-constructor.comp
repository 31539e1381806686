#version 450
layout(binding = 0) buffer Data { vec4 a, b; float x, y; float table[]; };
struct Pair { float first, second; };
void main() { precise float exact = Pair(x * y, x + y).first; }
// check: Decorate 22 NoContraction
// check: 22: * FMul
// check: 27: * FAdd
// check-not: Decorate 27 NoContraction
