#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_long_vector : require
#extension GL_NV_cooperative_vector : require
vector<float, 8> v;
coopvecNV<float, 8> c;
void main() {
    c = coopvecNV<float, 8>(v);
    c = 2.0 * c;
}
// check: Bitcast
// check: VectorTimesScalar
