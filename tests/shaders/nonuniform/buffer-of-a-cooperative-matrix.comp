#version 460
// flags: --target-env vulkan1.3
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Slot { float values[]; } slots[];
void main() {
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> m;
    coopMatLoad(m, slots[nonuniformEXT(gl_LocalInvocationIndex / 32)].values, 0, 8, 0);
}
// check: Capability StorageBufferArrayNonUniformIndexing
// check: Decorate 28 *NonUniform
// check: CooperativeMatrixLoadKHR 28
