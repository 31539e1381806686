#version 460
// flags: --target-env vulkan1.1
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(binding = 0) workgroupcoherent buffer Counters { uint count; };
void main() { count = 0; } // error: invalid-for-vulkan
