#version 450
layout(constant_id = 0) const int k = 1;
const ivec2 sizes = ivec2(3, 5);
const int size = sizes[k] * 2;
shared float direct[sizes[k]]; // error: constant-needs-run-time
shared float named[size]; // error: constant-needs-run-time
void main() {}
