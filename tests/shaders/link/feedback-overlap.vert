#version 450
layout(location = 0, xfb_offset = 0) out vec4 position;
layout(location = 1, xfb_offset = 12) out float size; // error: feedback-overlap
void main() {}
