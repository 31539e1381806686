/* The Vulkan device, with the one block of memory that holds every resource. */
#ifndef GLSPV_TESTS_EXECUTION_DEVICE_H
#define GLSPV_TESTS_EXECUTION_DEVICE_H

#include <stddef.h>
#include <stdint.h>
#include <vulkan/vulkan.h>

enum { MEMORY_SIZE = 8 << 20 };

typedef struct Device {
    VkDevice handle;
    VkQueue queue;
    VkCommandBuffer commands;
    VkDeviceMemory memory;
    uint8_t *bytes;  /* the memory, mapped */
    VkBuffer buffer; /* over all of the memory */
    VkDeviceAddress address;
} Device;

/* Answers the request with "cannot run: " and the reason, and ends the process. */
_Noreturn void give_up(const char *reason);

void check_result(VkResult result, const char *call);
#define VK(call) check_result(call, #call)

Device device_open(void);

void device_begin(const Device *device);
/* Runs what was recorded since `device_begin`, and waits for it. */
void device_finish(const Device *device);

#endif
