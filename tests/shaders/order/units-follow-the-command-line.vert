#version 450
// flags: -V -l second-unit.vert.glsl
int first = 1;
void main() {}
// check: Store 8(first)
// check: Store 10(second)
