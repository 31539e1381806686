#version 460
// flags: --target-env vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_vector : require
#extension GL_QCOM_cooperative_matrix_conversion : require
layout(binding = 0) buffer Weights { float weights[]; };
void main() {
    coopvecNV<double, 4> wide;
    coopVecMatMulNV(wide, wide, 1, weights, 0, 1, 4, 4, 0, false, 0); // error: invalid-builtin-call
    float four[4], eight[8];
    double doubles[4];
    coopmat<float, gl_ScopeSubgroup, 32, 8, gl_MatrixUseA> full;
    coopmat<float, gl_ScopeSubgroup, 32, 4, gl_MatrixUseA> narrow;
    coopmat<double, gl_ScopeSubgroup, 32, 4, gl_MatrixUseAccumulator> sums;
    vectorToCoopmatQCOM(eight, full);
    vectorToCoopmatQCOM(four, narrow); // error: invalid-builtin-call
    coopmatToVectorQCOM(sums, doubles); // error: invalid-builtin-call
}
