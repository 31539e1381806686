#version 460
// flags: --target-env vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
void main() {
    coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> m;
    m = -m + m / m;
    m = ~m; // error: invalid-cooperative-operation
    m = m % m; // error: invalid-cooperative-operation
    m ^= m; // error: invalid-cooperative-operation
    m <<= m; // error: invalid-cooperative-operation
    coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseB>(m); // error: invalid-cooperative-operation
    coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator>(m); // error: invalid-cooperative-operation
}
