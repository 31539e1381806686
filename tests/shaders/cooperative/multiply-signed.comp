#version 460
// flags: -V --target-env vulkan1.1
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
void main() {
    coopmat<int8_t, gl_ScopeSubgroup, 16, 32, gl_MatrixUseA> a;
    coopmat<uint8_t, gl_ScopeSubgroup, 32, 8, gl_MatrixUseB> b;
    coopmat<int, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator> c;
    c = coopMatMulAdd(a, b, c, gl_MatrixOperandsSaturatingAccumulation);
}
// check: CooperativeMatrixMulAddKHR * ASignedComponentsKHR CSignedComponentsKHR ResultSignedComponentsKHR SaturatingAccumulationKHR
