#include "execution/images.h"

enum { SAMPLED_LEVELS = 3, ARRAY_LAYERS = 2, CUBE_FACES = 6 };

static const struct {
    uint32_t declared; /* SpvImageFormatUnknown where no image is declared with it */
    VkFormat format;
    Scalar scalar;
} formats[] = {
    {SpvImageFormatRgba32f, VK_FORMAT_R32G32B32A32_SFLOAT, SCALAR_FLOAT32},
    {SpvImageFormatRgba32i, VK_FORMAT_R32G32B32A32_SINT, SCALAR_INT32},
    {SpvImageFormatRgba32ui, VK_FORMAT_R32G32B32A32_UINT, SCALAR_INT32},
    {SpvImageFormatR32f, VK_FORMAT_R32_SFLOAT, SCALAR_FLOAT32},
    {SpvImageFormatR32i, VK_FORMAT_R32_SINT, SCALAR_INT32},
    {SpvImageFormatR32ui, VK_FORMAT_R32_UINT, SCALAR_INT32},
    {SpvImageFormatRgba16f, VK_FORMAT_R16G16B16A16_SFLOAT, SCALAR_FLOAT16},
    {SpvImageFormatRgba8, VK_FORMAT_R8G8B8A8_UNORM, SCALAR_UNORM8},
    {SpvImageFormatUnknown, VK_FORMAT_D32_SFLOAT, SCALAR_FLOAT32},
};
enum { FORMAT_COUNT = sizeof formats / sizeof *formats };

VkFormat format_of(Instruction scalar, uint32_t components)
{
    static const VkFormat table[][3] = {
        {VK_FORMAT_R32_UINT, VK_FORMAT_R32_SINT, VK_FORMAT_R32_SFLOAT},
        {VK_FORMAT_R32G32_UINT, VK_FORMAT_R32G32_SINT, VK_FORMAT_R32G32_SFLOAT},
        {VK_FORMAT_R32G32B32_UINT, VK_FORMAT_R32G32B32_SINT, VK_FORMAT_R32G32B32_SFLOAT},
        {VK_FORMAT_R32G32B32A32_UINT, VK_FORMAT_R32G32B32A32_SINT, VK_FORMAT_R32G32B32A32_SFLOAT},
    };
    bool is_float = opcode_of(scalar) == SpvOpTypeFloat;
    if ((!is_float && opcode_of(scalar) != SpvOpTypeInt) || scalar[2] != 32)
        give_up("an input, output or image is not of 32-bit scalars or vectors");
    return table[components - 1][is_float ? 2 : scalar[3]];
}

static VkFormat format_for_type(const Module *module, Instruction type)
{
    if (type[4] == 1)
        return VK_FORMAT_D32_SFLOAT;
    if (type[8] == SpvImageFormatUnknown)
        return format_of(module->declarations[type[2]], 4);
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        if (formats[i].declared == type[8])
            return formats[i].format;
    }
    give_up("an image has a format that is not provided");
}

static VkImageCreateInfo flat_image(VkFormat format, VkImageUsageFlags usage)
{
    return (VkImageCreateInfo){.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                               .imageType = VK_IMAGE_TYPE_2D,
                               .format = format,
                               .extent = {IMAGE_SIDE, IMAGE_SIDE, 1},
                               .mipLevels = 1,
                               .arrayLayers = 1,
                               .samples = VK_SAMPLE_COUNT_1_BIT,
                               .usage = usage};
}

static Image create(const Device *device, Contents *contents, const char *name,
                    const VkImageCreateInfo *info, VkImageViewType view_type)
{
    Image image = {.format = info->format};
    VK(vkCreateImage(device->handle, info, NULL, &image.handle));
    VkMemoryRequirements requirements;
    vkGetImageMemoryRequirements(device->handle, image.handle, &requirements);
    Region region = contents_reserve(contents, name, requirements.size);
    VK(vkBindImageMemory(device->handle, image.handle, device->memory, region.offset));
    for (size_t i = 0; i < FORMAT_COUNT; i++) {
        if (formats[i].format == image.format)
            contents_set_all(contents, region, formats[i].scalar);
    }

    bool is_depth = image.format == VK_FORMAT_D32_SFLOAT;
    VkImageViewCreateInfo view = {
        .sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
        .image = image.handle,
        .viewType = view_type,
        .format = image.format,
        .subresourceRange = {is_depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT, 0,
                             info->mipLevels, 0, info->arrayLayers}};
    VK(vkCreateImageView(device->handle, &view, NULL, &image.view));
    return image;
}

Image image_for_type(const Device *device, Contents *contents, const char *name,
                     const Module *module, Instruction type)
{
    bool is_array = type[5] == 1;
    bool is_storage = type[7] == 2;
    if (type[6])
        give_up("an image is multisampled");
    VkImageCreateInfo info =
        flat_image(format_for_type(module, type),
                   is_storage ? VK_IMAGE_USAGE_STORAGE_BIT : VK_IMAGE_USAGE_SAMPLED_BIT);
    info.mipLevels = is_storage ? 1 : SAMPLED_LEVELS;
    info.arrayLayers = is_array ? ARRAY_LAYERS : 1;
    switch (type[3]) {
    case SpvDim2D:
        return create(device, contents, name, &info,
                      is_array ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D);
    case SpvDim3D:
        info.imageType = VK_IMAGE_TYPE_3D;
        info.extent.depth = IMAGE_SIDE;
        return create(device, contents, name, &info, VK_IMAGE_VIEW_TYPE_3D);
    case SpvDimCube:
        info.flags = VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
        info.arrayLayers *= CUBE_FACES;
        return create(device, contents, name, &info,
                      is_array ? VK_IMAGE_VIEW_TYPE_CUBE_ARRAY : VK_IMAGE_VIEW_TYPE_CUBE);
    default: give_up("an image is not 2D, 3D or a cube");
    }
}

Image image_for_attachment(const Device *device, Contents *contents, const char *name,
                           VkFormat format)
{
    VkImageCreateInfo info = flat_image(format, format == VK_FORMAT_D32_SFLOAT
                                                    ? VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT
                                                    : VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT);
    return create(device, contents, name, &info, VK_IMAGE_VIEW_TYPE_2D);
}

void image_destroy(const Device *device, Image image)
{
    vkDestroyImageView(device->handle, image.view, NULL);
    vkDestroyImage(device->handle, image.handle, NULL);
}

VkSampler sampler_create(const Device *device, bool compares)
{
    VkSamplerCreateInfo info = {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                .compareEnable = compares,
                                .compareOp = VK_COMPARE_OP_LESS,
                                .maxLod = VK_LOD_CLAMP_NONE};
    VkSampler sampler = VK_NULL_HANDLE;
    VK(vkCreateSampler(device->handle, &info, NULL, &sampler));
    return sampler;
}
