#version 450
layout(binding = 0) uniform Light { vec4 tint; } lamp;
float weights[];
vec4 shade() { return lamp.tint * weights[5]; }
