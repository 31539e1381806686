#version 450
layout(binding = 0) buffer Data { vec4 a, b; float x, y; float table[]; };
void main() {
    vec4 first = a * b, second = a;
    precise float exact = max(first, second).x;
}
// check: Decorate 22 NoContraction
// check: 22: * FMul
