#version 460
// flags: -V --target-env vulkan1.1
#extension GL_NV_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { float values[]; };
void main() {
    fcoopmatNV<32, gl_ScopeSubgroup, 8, 8> m;
    coopMatLoadNV(m, values, 0, 8, false);
    coopMatStoreNV(coopMatMulAddNV(m, m, m), values, 0, 8, true);
}
// check: CooperativeMatrixLoadNV
// check: CooperativeMatrixMulAddNV
// check: CooperativeMatrixStoreNV
