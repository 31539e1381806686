#version 460
// flags: -V --target-env vulkan1.2
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Counters { uint first, second; };
void main()
{
    atomicAdd(first, 1u);
    atomicAdd(second, 1u, gl_ScopeQueueFamily, 0, 0);
}
// check: Capability VulkanMemoryModelDeviceScope
// check: MemoryModel Logical Vulkan
