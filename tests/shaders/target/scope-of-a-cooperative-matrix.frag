#version 460
// flags: --target-env vulkan1.1
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
coopmat<float, gl_ScopeDevice, 8, 8, gl_MatrixUseA> wide; // error: invalid-for-vulkan
coopmat<float, gl_ScopeWorkgroup, 8, 8, gl_MatrixUseA> grouped; // error: invalid-for-spirv
void main() {}
