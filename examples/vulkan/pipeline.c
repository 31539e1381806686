#include "pipeline.h"

enum { MAX_BINDINGS = 16 };

static void create_descriptor_set(const Gpu *gpu, Pipeline *pipeline,
                                  const glspv_reflection *reflection)
{
    VkDescriptorSetLayoutBinding bindings[MAX_BINDINGS];
    VkDescriptorPoolSize sizes[MAX_BINDINGS];
    uint32_t count = 0;
    for (; count < reflection->binding_count && count < MAX_BINDINGS; count++) {
        const glspv_binding *binding = reflection->bindings[count];
        VkDescriptorType type = (VkDescriptorType)binding->descriptor_type;
        bindings[count] =
            (VkDescriptorSetLayoutBinding){.binding = binding->binding,
                                           .descriptorType = type,
                                           .descriptorCount = binding->descriptor_count,
                                           .stageFlags = binding->stages};
        sizes[count] = (VkDescriptorPoolSize){type, binding->descriptor_count};
    }
    VkDescriptorSetLayoutCreateInfo layout = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .bindingCount = count,
        .pBindings = bindings};
    MUST(vkCreateDescriptorSetLayout(gpu->device, &layout, NULL, &pipeline->set_layout));

    VkDescriptorPoolCreateInfo pool = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = 1,
                                       .poolSizeCount = count,
                                       .pPoolSizes = sizes};
    MUST(vkCreateDescriptorPool(gpu->device, &pool, NULL, &pipeline->pool));
    VkDescriptorSetAllocateInfo set = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                       .descriptorPool = pipeline->pool,
                                       .descriptorSetCount = 1,
                                       .pSetLayouts = &pipeline->set_layout};
    MUST(vkAllocateDescriptorSets(gpu->device, &set, &pipeline->set));
}

static void create_layout(const Gpu *gpu, Pipeline *pipeline, const glspv_interface *stage)
{
    VkPushConstantRange range = {.stageFlags = glspv_stage_bit(stage->stage)};
    if (stage->push_constants.count > 0) {
        range.offset = (uint32_t)stage->push_constants.items[0]->offset;
        range.size = (uint32_t)stage->push_constants.items[0]->size;
    }
    VkPipelineLayoutCreateInfo layout = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                         .setLayoutCount = 1,
                                         .pSetLayouts = &pipeline->set_layout,
                                         .pushConstantRangeCount = range.size > 0,
                                         .pPushConstantRanges = &range};
    MUST(vkCreatePipelineLayout(gpu->device, &layout, NULL, &pipeline->layout));
}

Pipeline pipeline_create(const Gpu *gpu, const glspv_module *module,
                         const glspv_reflection *reflection)
{
    Pipeline pipeline = {0};
    create_descriptor_set(gpu, &pipeline, reflection);
    create_layout(gpu, &pipeline, reflection->interfaces[0]);

    VkShaderModuleCreateInfo code = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                     .codeSize = module->word_count * sizeof *module->words,
                                     .pCode = module->words};
    VkComputePipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
        .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                  .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                  .pName = "main"},
        .layout = pipeline.layout};
    MUST(vkCreateShaderModule(gpu->device, &code, NULL, &info.stage.module));
    MUST(vkCreateComputePipelines(gpu->device, VK_NULL_HANDLE, 1, &info, NULL, &pipeline.handle));
    vkDestroyShaderModule(gpu->device, info.stage.module, NULL);
    return pipeline;
}

void pipeline_destroy(const Gpu *gpu, const Pipeline *pipeline)
{
    vkDestroyPipeline(gpu->device, pipeline->handle, NULL);
    vkDestroyPipelineLayout(gpu->device, pipeline->layout, NULL);
    vkDestroyDescriptorPool(gpu->device, pipeline->pool, NULL);
    vkDestroyDescriptorSetLayout(gpu->device, pipeline->set_layout, NULL);
}

void pipeline_attach(const Gpu *gpu, const Pipeline *pipeline, const glspv_variable *block,
                     const Buffer *buffer)
{
    VkDescriptorBufferInfo whole = {buffer->handle, 0, VK_WHOLE_SIZE};
    VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .dstSet = pipeline->set,
                                  .dstBinding = block->binding,
                                  .descriptorCount = 1,
                                  .descriptorType = (VkDescriptorType)block->descriptor_type,
                                  .pBufferInfo = &whole};
    vkUpdateDescriptorSets(gpu->device, 1, &write, 0, NULL);
}
