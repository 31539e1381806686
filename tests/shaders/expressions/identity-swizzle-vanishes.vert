#version 450
vec4 v, w;
void main() { v.xyzw = w.rgba; }
// check: Store 9(v) 11
// check-not: VectorShuffle
