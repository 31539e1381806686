#include "execution/descriptors.h"

static void create_pool(Descriptors *descriptors, const Device *device)
{
    VkDescriptorPoolSize sizes[VK_DESCRIPTOR_TYPE_STORAGE_BUFFER + 1];
    uint32_t count = sizeof sizes / sizeof *sizes;
    for (uint32_t type = 0; type < count; type++)
        sizes[type] = (VkDescriptorPoolSize){(VkDescriptorType)type, MOST_DESCRIPTORS};
    VkDescriptorPoolCreateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                       .maxSets = MOST_SETS,
                                       .poolSizeCount = count,
                                       .pPoolSizes = sizes};
    VK(vkCreateDescriptorPool(device->handle, &info, NULL, &descriptors->pool));
}

static void add_set(Descriptors *descriptors, const Device *device, const Scene *scene)
{
    uint32_t set = descriptors->set_count++;
    VkDescriptorSetLayoutBinding bindings[MOST_DESCRIPTORS];
    VkDescriptorSetLayoutCreateInfo layout = {
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, .pBindings = bindings};
    for (uint32_t i = 0; i < scene->descriptor_count; i++) {
        const Descriptor *each = &scene->descriptors[i];
        if (each->set == set && each->element == 0)
            bindings[layout.bindingCount++] = (VkDescriptorSetLayoutBinding){
                each->binding, each->type, each->count, VK_SHADER_STAGE_ALL, NULL};
    }
    VK(vkCreateDescriptorSetLayout(device->handle, &layout, NULL, &descriptors->set_layouts[set]));
    VkDescriptorSetAllocateInfo info = {.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO,
                                        .descriptorPool = descriptors->pool,
                                        .descriptorSetCount = 1,
                                        .pSetLayouts = &descriptors->set_layouts[set]};
    VK(vkAllocateDescriptorSets(device->handle, &info, &descriptors->sets[set]));
}

static void write_descriptor(Descriptors *descriptors, const Device *device,
                             const Descriptor *descriptor)
{
    bool compares = descriptor->image.format == VK_FORMAT_D32_SFLOAT;
    VkSampler *sampler = &descriptors->samplers[compares];
    if (!*sampler && descriptor->type <= VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER)
        *sampler = sampler_create(device, compares);
    VkDescriptorImageInfo image = {*sampler, descriptor->image.view, VK_IMAGE_LAYOUT_GENERAL};
    VkDescriptorBufferInfo buffer = {device->buffer, descriptor->region.offset,
                                     descriptor->region.size};
    VkWriteDescriptorSet write = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                  .dstSet = descriptors->sets[descriptor->set],
                                  .dstBinding = descriptor->binding,
                                  .dstArrayElement = descriptor->element,
                                  .descriptorCount = 1,
                                  .descriptorType = descriptor->type,
                                  .pImageInfo = &image,
                                  .pBufferInfo = &buffer};
    vkUpdateDescriptorSets(device->handle, 1, &write, 0, NULL);
}

void descriptors_update(Descriptors *descriptors, const Device *device, const Scene *scene)
{
    if (!descriptors->pool)
        create_pool(descriptors, device);
    VK(vkResetDescriptorPool(device->handle, descriptors->pool, 0));
    vkDestroyPipelineLayout(device->handle, descriptors->layout, NULL);
    for (uint32_t set = 0; set < descriptors->set_count; set++)
        vkDestroyDescriptorSetLayout(device->handle, descriptors->set_layouts[set], NULL);
    descriptors->set_count = 0;

    for (uint32_t i = 0; i < scene->descriptor_count; i++) {
        while (descriptors->set_count <= scene->descriptors[i].set)
            add_set(descriptors, device, scene);
        write_descriptor(descriptors, device, &scene->descriptors[i]);
    }
    VkPushConstantRange push = {VK_SHADER_STAGE_ALL, 0, PUSH_CONSTANT_SIZE};
    VkPipelineLayoutCreateInfo info = {.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                       .setLayoutCount = descriptors->set_count,
                                       .pSetLayouts = descriptors->set_layouts,
                                       .pushConstantRangeCount = 1,
                                       .pPushConstantRanges = &push};
    VK(vkCreatePipelineLayout(device->handle, &info, NULL, &descriptors->layout));
}
