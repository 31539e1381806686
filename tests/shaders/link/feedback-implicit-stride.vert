#version 450
layout(location = 0, xfb_buffer = 1, xfb_offset = 8) out dvec2 position;
layout(location = 1, xfb_buffer = 1, xfb_offset = 24) out float size;
// check: (size) XfbStride 32
void main() {}
