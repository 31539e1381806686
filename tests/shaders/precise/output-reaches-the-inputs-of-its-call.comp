#version 450
layout(binding = 0) buffer Data { vec4 a, b; float x, y; float table[]; };
void copy(float from, out float to) { to = from; }
void main() {
    precise float exact;
    copy(x * y, exact);
    modf(x + y, exact);
}
// check: Decorate 27 NoContraction
// check: Decorate 37 NoContraction
// check: 27: * FMul
// check: 37: * FAdd
