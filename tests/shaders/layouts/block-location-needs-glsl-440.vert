#version 410
// flags: none
layout(location = 0) out vec2 uv;
layout(location = 1) out Vertex { vec3 normal; }; // error: needs-version-or-extension
void main() {}
