#version 450
layout(binding = 0) uniform sampler2D maps[];
void main() { textureSize(maps[2], 0); }
