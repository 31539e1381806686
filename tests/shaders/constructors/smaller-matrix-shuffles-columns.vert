#version 450
mat4 large;
void main() { mat2 m = mat2(large); }
// check: 17: 7(fvec2) VectorShuffle 16 16 0 1
// check: 19: 7(fvec2) VectorShuffle 18 18 0 1
// check: CompositeConstruct 17 19
