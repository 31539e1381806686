#version 460
// flags: -V --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_cooperative_matrix_maintenance1 : require
void main() {
    coopmat<float, gl_ScopeSubgroup, 32, 16, gl_MatrixUseAccumulator> m;
    coopmat<float, gl_ScopeSubgroup, 16, 32, gl_MatrixUseA> turned;
    coopMatTransposeEXT(turned, m);
    uvec2 place = coopMatGetCoordinateEXT(m, 3);
}
// check: Extension "SPV_EXT_cooperative_matrix_maintenance1"
// check: Decorate * DecorationCooperativeMatrixTransposeEXT
// check: CooperativeMatrixConvertNV
// check: CooperativeMatrixGetCoordinateEXT
// check-not: SPV_NV_cooperative_matrix2
