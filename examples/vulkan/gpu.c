#include "gpu.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MAX_DEVICES = 16, MAX_QUEUE_FAMILIES = 16 };

void gpu_require(VkResult result, const char *call)
{
    if (result >= VK_SUCCESS)
        return;
    fprintf(stderr, "%s failed with VkResult %d\n", call, (int)result);
    exit(EXIT_FAILURE);
}

static bool find_compute_queue(Gpu *gpu)
{
    VkQueueFamilyProperties families[MAX_QUEUE_FAMILIES];
    uint32_t count = MAX_QUEUE_FAMILIES;
    vkGetPhysicalDeviceQueueFamilyProperties(gpu->physical, &count, families);
    for (gpu->queue_family = 0; gpu->queue_family < count; gpu->queue_family++) {
        if (families[gpu->queue_family].queueFlags & VK_QUEUE_COMPUTE_BIT)
            return true;
    }
    return false;
}

static VkResult find_device(Gpu *gpu)
{
    VkPhysicalDevice devices[MAX_DEVICES];
    uint32_t count = MAX_DEVICES;
    MUST(vkEnumeratePhysicalDevices(gpu->instance, &count, devices));
    for (uint32_t i = 0; i < count; i++) {
        gpu->physical = devices[i];
        if (find_compute_queue(gpu))
            return VK_SUCCESS;
    }
    return VK_ERROR_INCOMPATIBLE_DRIVER;
}

Gpu gpu_open(void)
{
    Gpu gpu = {0};
    VkInstanceCreateInfo instance = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO};
    MUST(vkCreateInstance(&instance, NULL, &gpu.instance));
    MUST(find_device(&gpu));

    const float priority = 1;
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .queueFamilyIndex = gpu.queue_family,
                                     .queueCount = 1,
                                     .pQueuePriorities = &priority};
    VkDeviceCreateInfo device = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                 .queueCreateInfoCount = 1,
                                 .pQueueCreateInfos = &queue};
    MUST(vkCreateDevice(gpu.physical, &device, NULL, &gpu.device));

    VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                    .queueFamilyIndex = gpu.queue_family};
    MUST(vkCreateCommandPool(gpu.device, &pool, NULL, &gpu.pool));
    return gpu;
}

void gpu_close(const Gpu *gpu)
{
    vkDestroyCommandPool(gpu->device, gpu->pool, NULL);
    vkDestroyDevice(gpu->device, NULL);
    vkDestroyInstance(gpu->instance, NULL);
}

/* Vulkan promises one for every buffer. */
static uint32_t host_memory_type(const Gpu *gpu, uint32_t allowed)
{
    const VkMemoryPropertyFlags wanted =
        VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    VkPhysicalDeviceMemoryProperties memory;
    vkGetPhysicalDeviceMemoryProperties(gpu->physical, &memory);
    uint32_t type = 0;
    while (!(allowed >> type & 1) || (memory.memoryTypes[type].propertyFlags & wanted) != wanted)
        type++;
    return type;
}

Buffer gpu_create_buffer(const Gpu *gpu, VkDeviceSize size)
{
    Buffer buffer = {0};
    VkBufferCreateInfo info = {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
                               .size = size,
                               .usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                                        VK_BUFFER_USAGE_STORAGE_BUFFER_BIT};
    MUST(vkCreateBuffer(gpu->device, &info, NULL, &buffer.handle));

    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(gpu->device, buffer.handle, &needs);
    VkMemoryAllocateInfo memory = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                   .allocationSize = needs.size,
                                   .memoryTypeIndex = host_memory_type(gpu, needs.memoryTypeBits)};
    MUST(vkAllocateMemory(gpu->device, &memory, NULL, &buffer.memory));
    MUST(vkBindBufferMemory(gpu->device, buffer.handle, buffer.memory, 0));
    void *bytes = NULL;
    MUST(vkMapMemory(gpu->device, buffer.memory, 0, VK_WHOLE_SIZE, 0, &bytes));
    buffer.bytes = bytes;
    return buffer;
}

void gpu_destroy_buffer(const Gpu *gpu, const Buffer *buffer)
{
    vkDestroyBuffer(gpu->device, buffer->handle, NULL);
    vkFreeMemory(gpu->device, buffer->memory, NULL);
}

VkCommandBuffer gpu_begin_commands(const Gpu *gpu)
{
    VkCommandBuffer commands = VK_NULL_HANDLE;
    VkCommandBufferAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                        .commandPool = gpu->pool,
                                        .commandBufferCount = 1};
    MUST(vkAllocateCommandBuffers(gpu->device, &info, &commands));
    VkCommandBufferBeginInfo begin = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    MUST(vkBeginCommandBuffer(commands, &begin));
    return commands;
}

void gpu_run_commands(const Gpu *gpu, VkCommandBuffer commands)
{
    VkMemoryBarrier barrier = {.sType = VK_STRUCTURE_TYPE_MEMORY_BARRIER,
                               .srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT,
                               .dstAccessMask = VK_ACCESS_HOST_READ_BIT};
    vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_HOST_BIT,
                         0, 1, &barrier, 0, NULL, 0, NULL);
    MUST(vkEndCommandBuffer(commands));

    VkQueue queue = VK_NULL_HANDLE;
    vkGetDeviceQueue(gpu->device, gpu->queue_family, 0, &queue);
    VkSubmitInfo submit = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                           .commandBufferCount = 1,
                           .pCommandBuffers = &commands};
    MUST(vkQueueSubmit(queue, 1, &submit, VK_NULL_HANDLE));
    MUST(vkQueueWaitIdle(queue));
}
