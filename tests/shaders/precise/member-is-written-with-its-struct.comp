#version 450
layout(binding = 0) buffer Data { vec4 a, b; float x, y; float table[]; };
struct Pair { precise float exact; float loose; };
void main() { Pair pair = Pair(x * y, x + y); }
// check: Decorate 23 NoContraction
// check: 23: * FMul
// check: 28: * FAdd
// check-not: Decorate 28 NoContraction
