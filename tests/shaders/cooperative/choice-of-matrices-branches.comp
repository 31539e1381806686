#version 450
// flags: -V --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
bool first;
coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> a, b;
void main() { a = first ? a : b; }
// check: BranchConditional
