#version 450
layout(vertices = 3) out;
layout(location = 0) out Corner { patch float level; } corners[]; // error: qualifier-not-allowed
void main() {}
