#version 450
// flags: --target-env vulkan1.1
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) coherent buffer Data { float value; };
void main() { value = 1.0; }
#pragma use_storage_buffer
#pragma use_vulkan_memory_model
// check: MemoryModel Logical VulkanKHR
// check: Variable StorageBuffer
// check: Store * MakePointerAvailableKHR NonPrivatePointerKHR
