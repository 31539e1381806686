#version 450
float x;
void main() { x = dot(x, x); }
// check: FMul
// check-not: Dot
