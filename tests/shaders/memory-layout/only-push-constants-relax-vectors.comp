#version 450
layout(push_constant) uniform Push { layout(offset = 4) vec3 relaxed; };
layout(binding = 0, std430) buffer Data { layout(offset = 4) vec3 strict; }; // error: misaligned-offset
void main() {}
