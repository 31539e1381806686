#version 310 es
layout(binding = 0, r32f) uniform highp image2D both;
layout(binding = 1, rgba8) uniform highp image2D colors; // error: image-needs-access
void main() {}
