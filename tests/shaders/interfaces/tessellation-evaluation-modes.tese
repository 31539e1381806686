#version 450
layout(isolines, fractional_even_spacing, cw, point_mode) in;
// check: ExecutionMode 4 Isolines
// check: ExecutionMode 4 SpacingFractionalEven
// check: ExecutionMode 4 VertexOrderCw
// check: ExecutionMode 4 PointMode
void main() {}
