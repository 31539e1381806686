#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_long_vector : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_ARM_tensors : require
int n;
vector<float> a; // error: type-parameter-list
coopmat<16, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> b; // error: type-parameter-list
vector<float, -1> c; // error: type-parameter-out-of-range
vector<float, n> d; // error: not-constant-integer
vector<float, 0> e; // error: invalid-type-parameter
vector<vec2, 4> f; // error: invalid-type-parameter
coopmat<bool, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> g; // error: invalid-type-parameter
coopmat<float, gl_ScopeSubgroup, 8, 8, 3> h; // error: invalid-type-parameter
fcoopmatNV<8, gl_ScopeSubgroup, 8, 8> i; // error: invalid-type-parameter
tensorLayoutNV<6> j; // error: invalid-type-parameter
void main() {}
