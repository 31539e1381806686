#version 450
vec4 v;
void main() { v = vec4(v.xyz, 1.0); }
// check: 12: 10(fvec3) VectorShuffle 11 11 0 1 2
// check: CompositeExtract 12 0
// check: CompositeExtract 12 2
// check: CompositeConstruct 14 15 16 13
