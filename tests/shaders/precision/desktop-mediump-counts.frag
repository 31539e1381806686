#version 450
layout(location = 0) in mediump float m;
// check: (m) RelaxedPrecision
void main() {}
