#version 450
layout(binding = 0) buffer Data { vec4 a, b; float x, y; float table[]; };
void main() { precise float exact = normalize(a * b)[1]; }
// check: Decorate 22 NoContraction
// check: 22: * FMul
