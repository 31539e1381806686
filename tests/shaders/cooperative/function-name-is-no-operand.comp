#version 460
// flags: --target-env vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_nonuniform_qualifier : require
float keep(const in uint row, const in uint column, const in float x) { return x; }
void main() {
    coopmat<float, gl_ScopeWorkgroup, 8, 8, gl_MatrixUseAccumulator> m;
    coopMatPerElementNV(m, m, (1, keep)); // error: not-a-variable
    coopMatPerElementNV(m, m, (keep, keep)); // error: not-a-variable
    coopMatPerElementNV(m, m, nonuniformEXT(keep)); // error: invalid-operand
    coopMatPerElementNV(m, m, true ? keep : keep); // error: not-a-whole-value
}
