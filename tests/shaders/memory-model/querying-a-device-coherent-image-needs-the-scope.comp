#version 460
// flags: -V --target-env vulkan1.2
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(binding = 0, r32f) uniform devicecoherent image2D picture;
void main() { imageSize(picture); }
// check: Capability VulkanMemoryModelDeviceScope
