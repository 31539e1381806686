/* Vulkan's ceremony for one compute dispatch. Nothing here knows of glspv. A failure ends the
 * program. */
#ifndef EXAMPLE_GPU_H
#define EXAMPLE_GPU_H

#include <vulkan/vulkan.h>

#define MUST(call) gpu_require(call, #call)

void gpu_require(VkResult result, const char *call);

typedef struct Gpu {
    VkInstance instance;
    VkPhysicalDevice physical;
    VkDevice device;
    uint32_t queue_family;
    VkCommandPool pool;
} Gpu;

/* The first device that can compute. */
Gpu gpu_open(void);
void gpu_close(const Gpu *gpu);

/* Serves as a uniform or a storage buffer. */
typedef struct Buffer {
    VkBuffer handle;
    VkDeviceMemory memory;
    unsigned char *bytes; /* mapped and coherent */
} Buffer;

Buffer gpu_create_buffer(const Gpu *gpu, VkDeviceSize size);
void gpu_destroy_buffer(const Gpu *gpu, const Buffer *buffer);

VkCommandBuffer gpu_begin_commands(const Gpu *gpu);

/* Returns once the host can read what the commands' shaders wrote. */
void gpu_run_commands(const Gpu *gpu, VkCommandBuffer commands);

#endif
