#version 450
layout(binding = 0, r32f) uniform uimage2D counts; // error: image-format-mismatch
layout(binding = 1, r32f) uniform sampler2D heights; // error: qualifier-not-allowed
void main() {}
