#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_long_vector : require
#extension GL_NV_cooperative_vector : require
#extension GL_NV_cooperative_matrix2 : require
void f(vector<int, 7> a, coopvecNV<float, 2> b, tensorViewNV<2> c) {}
void main() {
    vector<int, 7> a;
    coopvecNV<float, 2> b;
    tensorViewNV<2, false, 0, 1> c;
    f(a, b, c);
}
// check: "f(i1<7>;coopvecf1<2>;tv1<2><0><0><1><2><3><4>;"
