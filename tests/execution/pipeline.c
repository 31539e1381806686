#include "execution/pipeline.h"

static const VkRect2D whole_image = {{0, 0}, {IMAGE_SIDE, IMAGE_SIDE}};

static VkPipeline create_graphics(const Device *device, const Scene *scene, VkPipelineLayout layout,
                                  const VkPipelineShaderStageCreateInfo *stages)
{
    VkFormat formats[MOST_COLORS];
    VkPipelineColorBlendAttachmentState blends[MOST_COLORS];
    for (uint32_t i = 0; i < MOST_COLORS; i++) {
        formats[i] = scene->colors[i].format;
        blends[i] = (VkPipelineColorBlendAttachmentState){.colorWriteMask = 0xf};
    }
    VkGraphicsPipelineCreateInfo info = {
        .sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
        .pNext =
            &(VkPipelineRenderingCreateInfo){.sType =
                                                 VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                             .colorAttachmentCount = scene->color_count,
                                             .pColorAttachmentFormats = formats,
                                             .depthAttachmentFormat = scene->depth.format},
        .stageCount = 2,
        .pStages = stages,
        .pVertexInputState =
            &(VkPipelineVertexInputStateCreateInfo){
                .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                .vertexBindingDescriptionCount = scene->attribute_count,
                .pVertexBindingDescriptions = scene->attribute_bindings,
                .vertexAttributeDescriptionCount = scene->attribute_count,
                .pVertexAttributeDescriptions = scene->attributes},
        .pInputAssemblyState =
            &(VkPipelineInputAssemblyStateCreateInfo){
                .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
                .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST},
        .pViewportState =
            &(VkPipelineViewportStateCreateInfo){
                .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
                .viewportCount = 1,
                .pViewports = &(VkViewport){0, 0, IMAGE_SIDE, IMAGE_SIDE, 0, 1},
                .scissorCount = 1,
                .pScissors = &whole_image},
        .pRasterizationState =
            &(VkPipelineRasterizationStateCreateInfo){
                .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
                .depthClampEnable = VK_TRUE,
                .lineWidth = 1},
        .pMultisampleState =
            &(VkPipelineMultisampleStateCreateInfo){
                .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT},
        .pDepthStencilState =
            &(VkPipelineDepthStencilStateCreateInfo){
                .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
                .depthTestEnable = VK_TRUE,
                .depthWriteEnable = VK_TRUE,
                .depthCompareOp = VK_COMPARE_OP_ALWAYS},
        .pColorBlendState =
            &(VkPipelineColorBlendStateCreateInfo){
                .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                .attachmentCount = scene->color_count,
                .pAttachments = blends},
        .layout = layout};
    VkPipeline pipeline = VK_NULL_HANDLE;
    VK(vkCreateGraphicsPipelines(device->handle, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    return pipeline;
}

VkPipeline pipeline_create(const Device *device, const Scene *scene, const Descriptors *descriptors,
                           const Program *program)
{
    VkSpecializationInfo specialization = {scene->constant_count, scene->constants,
                                           sizeof scene->constant_values, scene->constant_values};
    VkPipelineShaderStageCreateInfo stages[2] = {{0}};
    for (uint32_t i = 0; i < program->module_count; i++) {
        stages[i] = (VkPipelineShaderStageCreateInfo){
            .sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = i == 0 ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT,
            .pName = "main",
            .pSpecializationInfo = &specialization};
        VkShaderModuleCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                         .codeSize = program->modules[i].word_count * 4,
                                         .pCode = program->modules[i].words};
        VK(vkCreateShaderModule(device->handle, &info, NULL, &stages[i].module));
    }

    VkPipeline pipeline = VK_NULL_HANDLE;
    if (program->module_count == 2) {
        pipeline = create_graphics(device, scene, descriptors->layout, stages);
    } else {
        VkComputePipelineCreateInfo info = {.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                            .stage = stages[0],
                                            .layout = descriptors->layout};
        info.stage.stage = VK_SHADER_STAGE_COMPUTE_BIT;
        VK(vkCreateComputePipelines(device->handle, VK_NULL_HANDLE, 1, &info, NULL, &pipeline));
    }
    for (uint32_t i = 0; i < program->module_count; i++)
        vkDestroyShaderModule(device->handle, stages[i].module, NULL);
    return pipeline;
}

static VkRenderingAttachmentInfo attachment(Image image)
{
    return (VkRenderingAttachmentInfo){.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                       .imageView = image.view,
                                       .imageLayout = VK_IMAGE_LAYOUT_GENERAL,
                                       .loadOp = VK_ATTACHMENT_LOAD_OP_LOAD,
                                       .storeOp = VK_ATTACHMENT_STORE_OP_STORE};
}

static void draw(const Device *device, const Scene *scene)
{
    for (uint32_t i = 0; i < scene->attribute_count; i++)
        vkCmdBindVertexBuffers(device->commands, i, 1, &device->buffer,
                               &scene->attribute_offsets[i]);
    VkRenderingAttachmentInfo colors[MOST_COLORS];
    for (uint32_t i = 0; i < MOST_COLORS; i++)
        colors[i] = attachment(scene->colors[i]);
    VkRenderingAttachmentInfo depth = attachment(scene->depth);
    VkRenderingInfo info = {.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                            .renderArea = whole_image,
                            .layerCount = 1,
                            .colorAttachmentCount = scene->color_count,
                            .pColorAttachments = colors,
                            .pDepthAttachment = &depth};
    vkCmdBeginRendering(device->commands, &info);
    vkCmdDraw(device->commands, VERTEX_COUNT, 1, 0, 0);
    vkCmdEndRendering(device->commands);
}

void pipeline_run(const Device *device, const Scene *scene, const Descriptors *descriptors,
                  VkPipeline pipeline)
{
    bool draws = scene->depth.handle != VK_NULL_HANDLE;
    VkPipelineBindPoint point =
        draws ? VK_PIPELINE_BIND_POINT_GRAPHICS : VK_PIPELINE_BIND_POINT_COMPUTE;
    device_begin(device);
    vkCmdBindPipeline(device->commands, point, pipeline);
    if (descriptors->set_count)
        vkCmdBindDescriptorSets(device->commands, point, descriptors->layout, 0,
                                descriptors->set_count, descriptors->sets, 0, NULL);
    vkCmdPushConstants(device->commands, descriptors->layout, VK_SHADER_STAGE_ALL, 0,
                       PUSH_CONSTANT_SIZE, device->bytes + scene->push_constants.offset);
    if (draws)
        draw(device, scene);
    else
        vkCmdDispatch(device->commands, 1, 1, 1);
    device_finish(device);
}
