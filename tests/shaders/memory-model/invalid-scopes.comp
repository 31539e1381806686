#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_atomic_float : require
layout(binding = 0) buffer Data { int count, scope; };
layout(binding = 1, rgba32f) uniform image2D wide;
void main() {
    atomicLoad(count, gl_ScopeDevice, 0, 0);
    atomicLoad(count, scope, 0, 0); // error: argument-not-constant
    atomicLoad(count, 9, 0, 0); // error: invalid-builtin-call
    imageAtomicAdd(wide, ivec2(0), 1.0); // error: invalid-builtin-call
}
