#version 460
// flags: -V --target-env vulkan1.1
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_QCOM_cooperative_matrix_conversion : require
void main() {
    int integers[8];
    float half_row[4];
    coopmat<float, gl_ScopeSubgroup, 64, 8, gl_MatrixUseA> m;
    bitcastQCOM(integers, half_row); // error: invalid-builtin-call
    vectorToCoopmatQCOM(integers, m); // error: invalid-builtin-call
    coopmatToVectorQCOM(m, half_row); // error: invalid-builtin-call
}
