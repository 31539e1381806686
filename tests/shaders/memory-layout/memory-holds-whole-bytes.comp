#version 460
// flags: -V --target-env vulkan1.2
#extension GL_EXT_float_e2m1 : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
shared floate2m1_t nibble; // error: sub-byte-in-memory
layout(binding = 0) buffer Nibbles { floate2m1_t first; }; // error: sub-byte-in-memory
shared coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> tile; // error: cooperative-in-memory
void main() {}
