#version 450
layout(triangles) in;
// check: SpacingEqual
// check: VertexOrderCcw
void main() {}
