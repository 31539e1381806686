#version 450
layout(binding = 0) buffer Data { vec4 a, b; float x, y; float table[]; };
void main() { precise float exact = (x - y > 0.0 ? a * b : a + b).x; }
// check: Decorate 37 NoContraction
// check: Decorate 43 NoContraction
// check: 22: * FSub
// check: 37: * FMul
// check: 43: * FAdd
// check-not: Decorate 22 NoContraction
