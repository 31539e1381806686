#version 460
// flags: -V --target-env vulkan1.1
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) coherent buffer Data { vec4 values[]; };
shared float tile[256];
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> m;
    coopMatLoad(m, values, 4, 16, gl_CooperativeMatrixLayoutColumnMajor);
    coopMatStore(m, tile, 0, 1, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);
}
// check: Capability CooperativeMatrixLayoutsARM
// check: MemoryModel Logical VulkanKHR
// check: CooperativeMatrixLoadKHR * MakePointerVisibleKHR NonPrivatePointerKHR
// check: CooperativeMatrixStoreKHR * MakePointerAvailableKHR NonPrivatePointerKHR
