#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_long_vector : require
vector<float, 5> v;
vector<int, 5> n;
float s;
bool same;
void main() {
    v = s - v;
    v += n;
    same = v == v;
}
// check: Capability LongVectorEXT
// check: TypeVector 6(float) 5
// check: 7(fvec) CompositeConstruct
// check: 7(fvec) FSub
// check: 7(fvec) ConvertSToF
// check: FOrdEqual
// check: All
