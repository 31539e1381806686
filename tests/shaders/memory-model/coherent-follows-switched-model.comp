#version 460
// flags: -V --target-env vulkan1.2
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) coherent buffer Counters { uint first, second; };
void main() { first = atomicLoad(second, gl_ScopeQueueFamily, 0, 0); }
// check: Store * MakePointerAvailable
// check-not: Coherent
