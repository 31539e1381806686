/* All that a program's modules declare, made real: descriptors, push constants, vertex attributes,
 * attachments and specialization values. Optimized modules run in the scene of the originals. */
#ifndef GLSPV_TESTS_EXECUTION_SCENE_H
#define GLSPV_TESTS_EXECUTION_SCENE_H

#include "execution/images.h"

enum {
    MOST_SETS = 8,
    MOST_DESCRIPTORS = 128,
    MOST_ATTRIBUTES = 16,
    MOST_COLORS = 8,
    MOST_CONSTANTS = 64,
    PUSH_CONSTANT_SIZE = 256,
    VERTEX_COUNT = 12
};

/* One module for compute; two for vertex and fragment. */
typedef struct Program {
    Module modules[2];
    uint32_t module_count;
} Program;

typedef struct Descriptor {
    uint32_t set, binding, element, count;
    VkDescriptorType type;
    Image image;   /* or: */
    Region region; /* of a buffer */
} Descriptor;

typedef struct Scene {
    Contents contents;
    uint64_t seed;

    Descriptor descriptors[MOST_DESCRIPTORS];
    uint32_t descriptor_count;
    Region push_constants;

    VkVertexInputAttributeDescription attributes[MOST_ATTRIBUTES];
    VkVertexInputBindingDescription attribute_bindings[MOST_ATTRIBUTES];
    VkDeviceSize attribute_offsets[MOST_ATTRIBUTES];
    uint32_t attribute_count;
    Image colors[MOST_COLORS]; /* by location, with gaps */
    uint32_t color_count;
    Image depth;

    VkSpecializationMapEntry constants[MOST_CONSTANTS];
    uint64_t constant_values[MOST_CONSTANTS];
    uint32_t constant_count;
} Scene;

/* The scene is zeroed or cleared before. */
void scene_build(Scene *scene, const Device *device, const Program *program, uint64_t seed);
void scene_clear(Scene *scene, const Device *device);

#endif
