#version 310 es
const highp vec2 K = vec2(1.0, 2.0);
const highp int N = 3;
mediump float m;
void main() { m = m * K.y + float(N); }
// check: Decorate 11 RelaxedPrecision
// check: Decorate 13 RelaxedPrecision
// check: 11: 6(float) FMul
// check: 13: 6(float) FAdd
