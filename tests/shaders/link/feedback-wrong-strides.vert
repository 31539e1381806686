#version 450
// error@none: feedback-stride-misaligned, feedback-stride-too-small, feedback-stride-too-large
layout(location = 0, xfb_buffer = 0, xfb_stride = 20, xfb_offset = 0) out dvec2 a;
layout(location = 1, xfb_buffer = 1, xfb_stride = 8, xfb_offset = 0) out vec4 b;
layout(location = 2, xfb_buffer = 2, xfb_offset = 1024) out float c;
void main() {}
