#version 450
vec4 v;
void main() {
    vec2 a = v.zy_1; // warning: swizzle-letter-ignored
    float b = v.foo; // warning: swizzle-letter-ignored
}
// check: Constant 0
// check: VectorShuffle * 2 1
// check: AccessChain
