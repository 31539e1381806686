#version 450
// flags: -V --aml
layout(location = 0, index = 1) out vec4 factor;
out vec4 color;
void main() {}

// check: (color) Location 0
