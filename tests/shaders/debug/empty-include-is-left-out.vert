#version 450
#extension GL_GOOGLE_include_directive : require
#include "empty.glsl"
void main() {}
// flags: -V -gV
// check-not: String "./empty.glsl"
