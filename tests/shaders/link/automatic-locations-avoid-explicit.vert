#version 450
// flags: -V --aml
in vec2 first;
in mat2 passesOver;
layout(location = 2) in vec4 named;
in dvec3 wide;
in float afterWide;

layout(location = 0, component = 2) out vec2 upperHalf;
out vec2 lowerHalf;
layout(location = 1, component = 3) flat out int lastInteger;
out float otherType;
out Surface {
    layout(location = 3) vec3 normal;
    layout(location = 5) vec2 uv;
} surface;
out vec4 pair[2];

void main() {}

// check: (first) Location 0
// check: (passesOver) Location 3
// check: (wide) Location 5
// check: (afterWide) Location 7
// check: (lowerHalf) Location 0
// check: (otherType) Location 2
// check: (pair) Location 6
// check-not: (surface) Location
