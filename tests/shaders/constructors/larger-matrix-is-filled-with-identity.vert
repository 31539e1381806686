#version 450
mat2 small;
void main() { mat3 m = mat3(small); }
// check: 16: 6(float) Constant 1065353216
// check: 17: 6(float) Constant 0
// check: CompositeConstruct 18 19 17
// check: CompositeConstruct 20 21 17
// check: CompositeConstruct 17 17 16
