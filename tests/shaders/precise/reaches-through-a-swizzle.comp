#version 450
layout(binding = 0) buffer Data { vec4 a, b; float x, y; float table[]; };
void main() { precise vec2 exact = (a * b).yx; }
// check: Decorate 23 NoContraction
// check: 23: * FMul
