#version 450
layout(location = 0, sideways) in float a; // error: unknown-layout
layout(location = 1, component) in float b; // error: layout-value-mismatch
layout(binding = 0, std140 = 1) uniform C { float c; }; // error: layout-value-mismatch
layout(binding = 1, set = -1) uniform D { float d; }; // error: layout-value-too-small
layout(local_size_x = 1) in; // error: layout-in-wrong-stage
void main() {}
