#version 310 es
layout(location = 0) in mediump float m;
void main() { highp float x = float(m > 1.0) * 2.0; }
// check: 18: 6(float) FMul
// check-not: Decorate 18 RelaxedPrecision
