#version 460
// flags: -V --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseAccumulator> sum;
coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseA> a;
void main() { a = coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseA>(sum); }
// check: Capability CooperativeMatrixConversionsNV
// check: CooperativeMatrixConvert
