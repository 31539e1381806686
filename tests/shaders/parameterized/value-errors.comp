#version 460
// flags: -V --target-env vulkan1.3
#extension GL_EXT_long_vector : require
#extension GL_NV_cooperative_vector : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#define MATRIX(rows) coopmat<float, gl_ScopeSubgroup, rows, 8, gl_MatrixUseA>
vector<float, 5> v;
vector<float, 6> w;
coopvecNV<float, 5> c;
MATRIX(8) m;
shared MATRIX(8) everyones; // error: cooperative-in-memory
void main() {
    v + w; // error: invalid-operands
    v[5]; // error: index-out-of-range
    v.x; // error: no-such-member
    c = v; // error: cannot-convert
    c + 1.0; // error: invalid-operands
    m == m; // error: invalid-operands
    m /= 2.0; // error: invalid-compound-assignment
    MATRIX(16)(m); // error: invalid-constructor
    vector<float, 6>(v); // error: invalid-constructor
}
