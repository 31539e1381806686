#version 450
layout(binding = 0) buffer Data { vec4 a, b; float x, y; float table[]; };
void main() { precise float exact = table[int(x * y)]; }
// check: Decorate 23 NoContraction
// check: 23: * FMul
