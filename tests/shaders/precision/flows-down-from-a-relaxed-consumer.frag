#version 310 es
layout(location = 0) in mediump float m;
void main() { mediump float x = float(m > 1.0) * 2.0; }
// check: Decorate 18 RelaxedPrecision
// check: 18: 6(float) FMul
