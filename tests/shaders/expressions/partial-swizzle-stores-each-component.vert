#version 450
vec4 v;
vec2 w;
void main() { v.zx = w; }
// check: AccessChain 9(v)
// check: CompositeExtract 13 0
// check: AccessChain 9(v)
// check: CompositeExtract 13 1
// check-not: VectorShuffle
