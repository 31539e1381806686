#version 460
// flags: --target-env vulkan1.1
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_split_barrier : require
layout(binding = 0) buffer Counters { uint count; };
void main() {
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeDevice, 0, 0); // error: invalid-for-vulkan
    atomicAdd(count, 1, gl_ScopeWorkgroup, 0, 0); // error: invalid-for-vulkan
    atomicAdd(count, 1, 6, 0, 0); // error: invalid-for-vulkan
    controlBarrierArrive(gl_ScopeSubgroup, gl_ScopeDevice, 0, 0); // error: invalid-for-spirv
}
