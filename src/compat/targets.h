/* The numbers by which both interfaces name the versions of Vulkan. */
#ifndef GLSPV_COMPAT_TARGETS_H
#define GLSPV_COMPAT_TARGETS_H

#include "glspv.h"

/* As VK_MAKE_API_VERSION does, for Vulkan 1.`minor`. */
#define VULKAN_VERSION(minor) (1U << 22 | (uint32_t)(minor) << 12)

/* Any other number than that of a release means Vulkan 1.0. */
static inline glspv_target vulkan_target(uint32_t version)
{
    glspv_target target = GLSPV_TARGET_VULKAN_1_4;
    while (target != GLSPV_TARGET_VULKAN_1_0 &&
           version != VULKAN_VERSION(target - GLSPV_TARGET_VULKAN_1_0))
        target--;
    return target;
}

#endif
