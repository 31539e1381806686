/* The types of textures, images and samplers, with the capabilities that they need. */
#include "codegen/core/debug_hooks.h"
#include "codegen/types/types.h"

static SpvImageFormat spirv_format(Codegen *gen, ImageFormat format)
{
    static const struct {
        uint8_t format;
        bool is_extended;
    } formats[FORMAT_COUNT] = {
        {SpvImageFormatUnknown, false},
#define IMAGE_FORMAT(name, scalar, spirv_name, in_essl, is_extended)                               \
    {SpvImageFormat##spirv_name, is_extended},
#include "lang/image_formats.def"
#undef IMAGE_FORMAT
    };
    if (formats[format].is_extended)
        require(gen, SpvCapabilityStorageImageExtendedFormats, NULL);
    return (SpvImageFormat)formats[format].format;
}

static SpvDim spirv_dimension(TypeId type)
{
    static const uint8_t dimensions[] = {
        [DIM_NONE] = SpvDimSubpassData,
        [DIM_1D] = SpvDim1D,
        [DIM_2D] = SpvDim2D,
        [DIM_3D] = SpvDim3D,
        [DIM_CUBE] = SpvDimCube,
        [DIM_RECT] = SpvDimRect,
        [DIM_BUFFER] = SpvDimBuffer,
    };
    return image_class(type) == IMAGE_ATTACHMENT ? SpvDimTileImageDataEXT
                                                 : (SpvDim)dimensions[image_dim(type)];
}

static uint32_t dimension_capability(TypeId type, bool is_sampled)
{
    switch (spirv_dimension(type)) {
    case SpvDimBuffer: return is_sampled ? SpvCapabilitySampledBuffer : SpvCapabilityImageBuffer;
    case SpvDim1D: return is_sampled ? SpvCapabilitySampled1D : SpvCapabilityImage1D;
    case SpvDimRect: return is_sampled ? SpvCapabilitySampledRect : SpvCapabilityImageRect;
    case SpvDimSubpassData: return SpvCapabilityInputAttachment;
    case SpvDimCube:
        if (!image_has(type, IMAGE_ARRAYED))
            return NO_CAPABILITY;
        return is_sampled ? SpvCapabilitySampledCubeArray : SpvCapabilityImageCubeArray;
    default: return NO_CAPABILITY;
    }
}

static void require_image_capabilities(Codegen *gen, TypeId type, bool is_sampled)
{
    require(gen, dimension_capability(type, is_sampled), NULL);
    if (type_scalar(type) == SCALAR_FLOAT16)
        require(gen, SpvCapabilityFloat16ImageAMD, "SPV_AMD_gpu_shader_half_float_fetch");
    if (scalar_bits(type_scalar(type)) == 64)
        require(gen, SpvCapabilityInt64ImageEXT, "SPV_EXT_shader_image_int64");
    if (image_class(type) == IMAGE_STORAGE && image_has(type, IMAGE_MULTISAMPLED)) {
        require(gen, SpvCapabilityStorageImageMultisample, NULL);
        if (image_has(type, IMAGE_ARRAYED))
            require(gen, SpvCapabilityImageMSArray, NULL);
    }
}

Id image_type(Codegen *gen, TypeId type, ImageFormat format)
{
    enum { WITH_SAMPLER = 1, WITHOUT_SAMPLER = 2 };
    ImageClass kind = image_class(type);
    if (kind == IMAGE_SAMPLER)
        return debug_opaque(gen, spirv_global(&gen->spirv, SpvOpTypeSampler, 0, NO_WORDS), type);
    bool is_sampled = kind == IMAGE_COMBINED || kind == IMAGE_TEXTURE;
    require_image_capabilities(gen, type, is_sampled);
    Id texel = numeric_type(gen, TYPE_SCALAR(type_scalar(type)));
    Id image =
        spirv_global(&gen->spirv, SpvOpTypeImage, 0,
                     WORDS(texel, spirv_dimension(type), image_has(type, IMAGE_SHADOW),
                           image_has(type, IMAGE_ARRAYED), image_has(type, IMAGE_MULTISAMPLED),
                           is_sampled ? WITH_SAMPLER : WITHOUT_SAMPLER, spirv_format(gen, format)));
    debug_opaque(gen, image, type);
    /* From SPIR-V 1.6 on, a buffer cannot be combined with a sampler. */
    if (kind != IMAGE_COMBINED || (image_dim(type) == DIM_BUFFER && targets_spirv(gen, SPIRV_1_6)))
        return image;
    return debug_opaque(gen, spirv_global(&gen->spirv, SpvOpTypeSampledImage, 0, WORDS(image)),
                        type);
}
