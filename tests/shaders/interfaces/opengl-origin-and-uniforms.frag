#version 450
// flags: -G
layout(location = 3) uniform float scale = 2.0;
layout(location = 0) out float result;
void main() { result = scale; }
// check: ExecutionMode 4 OriginLowerLeft
// check: (scale) Location 3
// check: (scale): * Variable UniformConstant 9
