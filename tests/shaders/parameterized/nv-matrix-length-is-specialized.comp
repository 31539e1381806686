#version 460
// flags: -V --target-env vulkan1.3
#extension GL_NV_cooperative_matrix : require
#extension GL_NV_integer_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
ucoopmatNV<8, gl_ScopeSubgroup, 8, 8> m;
float a[m.length()];
void main() {}
// check: TypeInt 8 0
// check: TypeCooperativeMatrixNV
// check: SpecConstantOp 5362
