#version 310 es
layout(location = 0) in mediump float m;
layout(location = 1) in highp float h;
void main() { highp float x = m * m + h; }
// check: Decorate 13 RelaxedPrecision
// check: 13: 6(float) FMul
// check: 16: 6(float) FAdd
// check-not: Decorate 16 RelaxedPrecision
