#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(constant_id = 0) const int ROWS = 8;
void main() { coopmat<float, gl_ScopeSubgroup, ROWS, 8, gl_MatrixUseA> a; }
// flags: --target-env vulkan1.3 -gV
// check: String "@coopmat
// check: ModuleProcessed "use-vulkan-memory-model"
// check-not: DebugTypeCooperativeMatrixKHR
