#version 460
// flags: -V --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { vec3 triples[4]; float values[]; };
float sum(const in float a, const in float b) { return a + b; }
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> a;
    coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseB> b;
    coopmat<float, gl_ScopeSubgroup, 16, 8, gl_MatrixUseAccumulator> c;
    float local[128];
    int order = 0;
    coopMatLoad(a, local, 0, 8, 0); // error: invalid-builtin-call
    coopMatLoad(a, triples, 0, 8, 0); // error: invalid-builtin-call
    coopMatLoad(a, values, 0, 8, order); // error: argument-not-constant
    coopMatLoad(a, values, 0ul, 8, 0); // error: needs-extension
    c = coopMatMulAdd(a, b, c); // error: matrix-sizes-differ
    c = coopMatMulAdd(b, a, c); // error: invalid-builtin-call
    coopMatTransposeNV(b, c); // error: invalid-builtin-call
    coopMatReduceNV(c, c, gl_CooperativeMatrixReduce2x2NV, sum); // error: invalid-builtin-call
    coopMatReduceNV(a, a, gl_CooperativeMatrixReduceRowNV, sum); // error: invalid-builtin-call
}
