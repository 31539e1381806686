#version 450
vec2 v;
vec4 w;
void main() { v = w.wzyx.yw; }
// check: 14: 7(fvec2) VectorShuffle 13 13 2 0
// check: Store 9(v) 14
