#version 450
// flags: -G
layout(location = 0) in vec4 position; // check: (position) Location 0
layout(location = 0) in vec2 point;    // check: (point) Location 0
void main() {}
