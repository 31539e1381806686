#version 450
precise vec2 exact() { return vec2(1.0); }
void main() { 2.0 - exact().yx; }
// check: NoContraction
// check: FSub
