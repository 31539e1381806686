#version 460
// flags: -V --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> m;
coopmat<uint8_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> bytes;
void main() {
    m = 2.0 * m;
    m = coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>(bytes);
    m[m.length() - 1] = 1.0;
}
// check: MemoryModel Logical Vulkan
// check: MatrixTimesScalar
// check: ConvertUToF
// check: CooperativeMatrixLengthKHR
