#version 450
vec4 v;
void main() { mat2 m = mat2(v); }
// check: Constant 1065353216
// check: Constant 0
// check: CompositeConstruct 17 18
// check: CompositeConstruct 19 20
