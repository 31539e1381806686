#version 460
// flags: -V --target-env vulkan1.1
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { uint next; float values[]; };
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> m;
    coopMatLoad(m, values, atomicAdd(next, 256), 16, gl_CooperativeMatrixLayoutRowMajor);
}
// No id lies between these two, so nothing else is evaluated there.
// check: 27: 26(ptr) AccessChain
// check: 28: 11 CooperativeMatrixLoadKHR 27
