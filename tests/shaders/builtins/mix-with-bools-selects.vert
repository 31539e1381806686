#version 450
vec2 a, b;
bvec2 c;
void main() { a = mix(a, b, c); }
// check: 10: 7(fvec2) Load 9(a)
// check: Select 17 12 10
