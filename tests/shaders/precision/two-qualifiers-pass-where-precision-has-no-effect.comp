#version 450
// flags: -G
void main() { mediump lowp float x = 1.0; }
// check: Store
// check-not: RelaxedPrecision
