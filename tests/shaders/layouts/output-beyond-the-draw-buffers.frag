#version 450
layout(location = 31) out float last;
layout(location = 32) out float beyond; // error: output-beyond-draw-buffers
void main() {}
