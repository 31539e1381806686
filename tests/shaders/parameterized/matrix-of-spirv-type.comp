#version 460
// flags: -V --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_spirv_intrinsics : require
coopmat<spirv_type(capabilities = [9], id = 22, 16), gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> m;
void main() {}
// check: 6: TypeFloat 16
// check: TypeCooperativeMatrixKHR 6(
