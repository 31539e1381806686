#version 450
#extension GL_GOOGLE_include_directive : require
#include "scale.glsl"
#include "scale.glsl"
layout(location = 0) out int result;
void main() { result = scale; }
// check: Constant 321
