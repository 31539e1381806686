#version 310 es
layout(constant_id = 0) const mediump int N = 1;
void main() { highp uint u = uint(N); }
// check: 12: 6(int) SpecConstantOp 128 10(N) 11
// check-not: Decorate 12 RelaxedPrecision
