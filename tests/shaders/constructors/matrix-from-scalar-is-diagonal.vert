#version 450
float x;
void main() { mat2 m = mat2(x); }
// check: 15: 6(float) Constant 0
// check: 13: 6(float) Load 12(x)
// check: CompositeConstruct 13 15
// check: CompositeConstruct 15 13
