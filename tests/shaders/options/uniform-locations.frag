#version 450
// flags: -G --aml --uniform-base 10 -uchosen:3 -uwritten:4
uniform float first[2], chosen, second;
layout(location = 7) uniform float written;
void main() {}
// check: (first) Location 10
// check: (chosen) Location 3
// check: (second) Location 12
// check: (written) Location 7
