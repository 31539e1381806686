#version 460
vec3 m;
void main() { mediump vec3[][] v = {vec3[](gl_PointCoord.xyx), {m}}; }
// check: (v) RelaxedPrecision
// check-not: (gl_PointCoord) RelaxedPrecision
