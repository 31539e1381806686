/* A scene's descriptors as Vulkan's sets and layouts. */
#ifndef GLSPV_TESTS_EXECUTION_DESCRIPTORS_H
#define GLSPV_TESTS_EXECUTION_DESCRIPTORS_H

#include "execution/scene.h"

typedef struct Descriptors {
    VkSampler samplers[2]; /* the second compares depths; they outlast each scene */
    VkDescriptorPool pool;
    VkDescriptorSetLayout set_layouts[MOST_SETS];
    VkDescriptorSet sets[MOST_SETS];
    uint32_t set_count;
    VkPipelineLayout layout;
} Descriptors;

/* Replaces those of the scene before. They start zeroed. */
void descriptors_update(Descriptors *descriptors, const Device *device, const Scene *scene);

#endif
