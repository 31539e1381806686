#version 450
// flags: -V -g
#extension GL_GOOGLE_include_directive : require
#include "numbered.glsl"
#line 90 0
void main() { gl_PointSize = half_of(1); }
// check: 2: String "./numbered.glsl"
// check: Line 1 90 11
// check: Line 1 90 0
// check: Line 2 70 22
// check: Line 2 70 0
