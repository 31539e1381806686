#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_long_vector : require
layout(constant_id = 0) const uint N = 0;
vector<float, N> v;
vector<bool, N> b;
void main() {
    v = vector<float, N>(2.0);
    b = vector<bool, N>(v);
    v[9] = float(v.length());
}
// check: Capability LongVectorEXT
// check: ConstantCompositeReplicateEXT
// check: FUnordNotEqual
