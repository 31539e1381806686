#version 460
// flags: -V --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(constant_id = 0) const int N = 8;
void main() {
    coopmat<float, gl_ScopeSubgroup, (N * 2), 8, gl_MatrixUseA> m;
    m = m + m;
}
// check: 11: 9(int) Constant 2
// check: 12: 9(int) SpecConstantOp 132 10(N) 11
// check: 15: TypeCooperativeMatrixKHR 6(float) 8 12
// check: 15 FAdd
