#version 450
// flags: -V --target-env vulkan1.2
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(binding = 0) nonprivate buffer Data { vec2 pair; };
void main() { pair.yx = vec2(1.0, 2.0); }
// check: Load * NonPrivatePointer
// check: Store * NonPrivatePointer
