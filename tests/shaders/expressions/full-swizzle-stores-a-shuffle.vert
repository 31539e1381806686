#version 450
vec4 v, w;
void main() { v.yzwx = w; }
// check: 11: 7(fvec4) Load 10(w)
// check: 12: 7(fvec4) Load 9(v)
// check: VectorShuffle 12 11 7 4 5 6
