#version 450
layout(binding = 0) buffer Data { vec4 a, b; float x, y; float table[]; };
float compute(precise out float exact) { return exact = x * y; }
void main() { compute(x); }
// check: Decorate 25 NoContraction
// check: 25: * FMul
