#version 450
layout(vertices = 3) out;
layout(location = 0) patch out vec4 center;
layout(location = 1) out vec4 corners[];
void main() {}
