#version 460
// flags: --target-env vulkan1.3
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_long_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(constant_id = 0) const int64_t length = 2;
layout(buffer_reference) buffer Block { float value; };
layout(binding = 0) buffer Data {
    tensorLayoutNV<2> kept; // error: cooperative-in-memory
    float values[];
};
float decode(const Block block, const uint outer[3], const uint inner[3]) { return 0; }
void main() {
    tensorLayoutNV<2, 5> clamped; // error: invalid-type-parameter
    tensorViewNV<2, false, 1, 1> repeated; // error: invalid-type-parameter
    tensorViewNV<2, false, 0, 2> beyond; // error: invalid-type-parameter
    vector<float, length> wide; // error: invalid-type-parameter
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> m;
    coopMatLoadTensorNV(m, values, 0, createTensorLayoutNV(2), decode); // error: unfit-function-argument
}
