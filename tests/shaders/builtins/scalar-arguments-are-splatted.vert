#version 450
vec2 v;
float x;
void main() { v = clamp(v, x, 1.0); }
// check: 15: 7(fvec2) CompositeConstruct 13 13
// check: 16: 7(fvec2) CompositeConstruct 14 14
// check: 43(FClamp) 10 15 16
