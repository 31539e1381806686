#version 450
layout(vertices = 2) out;
out PerVertex { layout(location = 0) float f; } single[2];
out PerElement { layout(location = 1) float f; } several[2][3]; // error: qualifier-not-allowed
void main() {}
