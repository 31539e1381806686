#include "execution/device.h"

#include <stdio.h>
#include <stdlib.h>

_Noreturn void give_up(const char *reason)
{
    printf("cannot run: %s\n", reason);
    exit(EXIT_FAILURE);
}

void check_result(VkResult result, const char *call)
{
    if (result < VK_SUCCESS)
        give_up(call);
}

static VkPhysicalDevice find_lavapipe(void)
{
    VkApplicationInfo application = {.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                     .apiVersion = VK_API_VERSION_1_3};
    VkInstanceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                 .pApplicationInfo = &application};
    VkInstance instance = NULL;
    VK(vkCreateInstance(&info, NULL, &instance));

    VkPhysicalDevice devices[16];
    uint32_t count = 16;
    VK(vkEnumeratePhysicalDevices(instance, &count, devices));
    for (uint32_t i = 0; i < count; i++) {
        VkPhysicalDeviceVulkan12Properties driver = {
            .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_PROPERTIES};
        VkPhysicalDeviceProperties2 properties = {
            .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_PROPERTIES_2, .pNext = &driver};
        vkGetPhysicalDeviceProperties2(devices[i], &properties);
        if (driver.driverID == VK_DRIVER_ID_MESA_LLVMPIPE)
            return devices[i];
    }
    give_up("no device is lavapipe");
}

/* With every feature, so that an access out of bounds has a defined result too. */
static VkDevice create_device(VkPhysicalDevice physical)
{
    VkPhysicalDeviceVulkan13Features features_1_3 = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES};
    VkPhysicalDeviceVulkan12Features features_1_2 = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_2_FEATURES, .pNext = &features_1_3};
    VkPhysicalDeviceVulkan11Features features_1_1 = {
        .sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_1_FEATURES, .pNext = &features_1_2};
    VkPhysicalDeviceFeatures2 features = {.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2,
                                          .pNext = &features_1_1};
    vkGetPhysicalDeviceFeatures2(physical, &features);

    float priority = 1;
    VkDeviceQueueCreateInfo queue = {.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                     .queueCount = 1,
                                     .pQueuePriorities = &priority};
    VkDeviceCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                               .pNext = &features,
                               .queueCreateInfoCount = 1,
                               .pQueueCreateInfos = &queue};
    VkDevice handle = NULL;
    VK(vkCreateDevice(physical, &info, NULL, &handle));
    return handle;
}

/* Lavapipe has one type of memory, which the host sees coherently. */
static void create_memory(Device *device)
{
    VkMemoryAllocateFlagsInfo flags = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_FLAGS_INFO,
                                       .flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT};
    VkMemoryAllocateInfo memory = {.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                   .pNext = &flags,
                                   .allocationSize = MEMORY_SIZE};
    VK(vkAllocateMemory(device->handle, &memory, NULL, &device->memory));
    void *mapped = NULL;
    VK(vkMapMemory(device->handle, device->memory, 0, VK_WHOLE_SIZE, 0, &mapped));
    device->bytes = mapped;

    VkBufferCreateInfo buffer = {
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = MEMORY_SIZE,
        .usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                 VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT};
    VK(vkCreateBuffer(device->handle, &buffer, NULL, &device->buffer));
    VK(vkBindBufferMemory(device->handle, device->buffer, device->memory, 0));
    VkBufferDeviceAddressInfo address = {.sType = VK_STRUCTURE_TYPE_BUFFER_DEVICE_ADDRESS_INFO,
                                         .buffer = device->buffer};
    device->address = vkGetBufferDeviceAddress(device->handle, &address);
}

Device device_open(void)
{
    Device device = {.handle = create_device(find_lavapipe())};
    vkGetDeviceQueue(device.handle, 0, 0, &device.queue);
    create_memory(&device);

    VkCommandPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                    .flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT};
    VkCommandBufferAllocateInfo commands = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                            .commandBufferCount = 1};
    VK(vkCreateCommandPool(device.handle, &pool, NULL, &commands.commandPool));
    VK(vkAllocateCommandBuffers(device.handle, &commands, &device.commands));
    return device;
}

void device_begin(const Device *device)
{
    VkCommandBufferBeginInfo info = {.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
    VK(vkBeginCommandBuffer(device->commands, &info));
}

void device_finish(const Device *device)
{
    VK(vkEndCommandBuffer(device->commands));
    VkSubmitInfo info = {.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                         .commandBufferCount = 1,
                         .pCommandBuffers = &device->commands};
    VK(vkQueueSubmit(device->queue, 1, &info, VK_NULL_HANDLE));
    VK(vkQueueWaitIdle(device->queue));
}
