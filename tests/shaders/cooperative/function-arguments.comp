#version 460
// flags: -V --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
float larger(const in float a, const in float b) { return max(a, b); }
float scale(const in uint row, const in uint column, const in float x, const in float by) { return x * by; }
void main() {
    coopmat<float, gl_ScopeWorkgroup, 32, 16, gl_MatrixUseAccumulator> m;
    coopmat<float, gl_ScopeWorkgroup, 16, 32, gl_MatrixUseB> turned;
    coopMatReduceNV(m, m, gl_CooperativeMatrixReduceRowNV, larger);
    coopMatPerElementNV(m, m, scale, 2.0);
    coopMatTransposeNV(turned, m);
}
// check: Extension "SPV_NV_cooperative_matrix2"
// check: CooperativeMatrixReduce*(larger(f1;f1;)
// check: CooperativeMatrixPerElementOp*(scale(u1;u1;f1;f1;)
// check: CooperativeMatrixTransposeNV
// check: (larger(f1;f1;): *Function
