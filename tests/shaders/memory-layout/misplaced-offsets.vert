#version 450
layout(location = 0, xfb_offset = 2) out float narrow; // error: misaligned-offset
layout(location = 1) out Captured { layout(xfb_offset = 12) double wide; }; // error: misaligned-offset
layout(binding = 0, offset = 4) uniform Settings { float scale; }; // error: qualifier-not-allowed
void main() {}
