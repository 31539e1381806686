#version 460
// flags: --target-env vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix : require
#extension GL_NV_cooperative_vector : require
#extension GL_ARM_tensors : require
layout(constant_id = 0) const int depth = 4;
layout(binding = 0) buffer Weights { float weights[]; };
layout(binding = 1) uniform tensorARM<float, 1> samples;
void main() {
    fcoopmatNV<32, gl_ScopeSubgroup, 8, 8> square;
    fcoopmatNV<32, gl_ScopeSubgroup, 4, 8> flat_one;
    fcoopmatNV<32, gl_ScopeSubgroup, 8, depth> open_one;
    fcoopmatNV<32, gl_ScopeWorkgroup, 8, 8> grouped;
    coopMatMulAddNV(open_one, square, square);
    coopMatMulAddNV(square, flat_one, square); // error: matrix-sizes-differ
    coopMatMulAddNV(flat_one, square, square); // error: matrix-sizes-differ
    coopMatMulAddNV(square, square, grouped); // error: invalid-builtin-call
    coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> a;
    coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB> b;
    coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> sum;
    coopMatMulAdd(a, b, sum, 64); // error: invalid-builtin-call
    coopvecNV<float, 4> result;
    coopvecNV<float, 8> given;
    coopVecMatMulNV(result, given, 1, weights, 0, 1, 4, 8, 0, false, 0);
    coopVecMatMulNV(result, given, 1, weights, 0, 1, 8, 8, 0, false, 0); // error: invalid-builtin-call
    coopVecMatMulNV(result, given, 1, weights, 0, 1, 4, 4, 0, false, 0); // error: invalid-builtin-call
    tensorWriteARM(samples, uint[](0), 1.0, 8); // error: invalid-builtin-call
}
