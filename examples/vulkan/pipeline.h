/* A compute pipeline whose layout comes from reflection. Its shader's buffers are all in set 0. */
#ifndef EXAMPLE_PIPELINE_H
#define EXAMPLE_PIPELINE_H

#include "gpu.h"

#include <glspv.h>

typedef struct Pipeline {
    VkDescriptorSetLayout set_layout;
    VkPipelineLayout layout;
    VkPipeline handle;
    VkDescriptorPool pool;
    VkDescriptorSet set;
} Pipeline;

Pipeline pipeline_create(const Gpu *gpu, const glspv_module *module,
                         const glspv_reflection *reflection);
void pipeline_destroy(const Gpu *gpu, const Pipeline *pipeline);

void pipeline_attach(const Gpu *gpu, const Pipeline *pipeline, const glspv_variable *block,
                     const Buffer *buffer);

#endif
