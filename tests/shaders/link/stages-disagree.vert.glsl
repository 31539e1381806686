#version 450
out vec4 color;
layout(location = 1) out vec2 uv;
layout(binding = 0) uniform sampler2D maps;
out float depth;
void main() {}
