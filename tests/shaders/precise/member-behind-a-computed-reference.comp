#version 450
layout(binding = 0) buffer Data { vec4 a, b; float x, y; float table[]; };
#extension GL_EXT_buffer_reference2 : require
layout(buffer_reference) buffer Cell { precise float exact; };
Cell cell;
void main() { cell[1].exact = x * y; }
// check: Decorate 31 NoContraction
// check: 31: * FMul
