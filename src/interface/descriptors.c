/* From a type and its qualifiers to the kind of descriptor that it needs. */
#include "interface/descriptors.h"

static DescriptorKind image_descriptor_kind(TypeId type)
{
    ImageClass kind = image_class(type);
    if (image_dim(type) == DIM_BUFFER)
        return kind == IMAGE_STORAGE ? DESCRIPTOR_STORAGE_TEXEL_BUFFER
                                     : DESCRIPTOR_UNIFORM_TEXEL_BUFFER;
    switch (kind) {
    case IMAGE_COMBINED: return DESCRIPTOR_COMBINED_IMAGE_SAMPLER;
    case IMAGE_TEXTURE: return DESCRIPTOR_SAMPLED_IMAGE;
    case IMAGE_STORAGE: return DESCRIPTOR_STORAGE_IMAGE;
    case IMAGE_SAMPLER: return DESCRIPTOR_SAMPLER;
    case IMAGE_SUBPASS: return DESCRIPTOR_INPUT_ATTACHMENT;
    default: return DESCRIPTOR_NONE;
    }
}

static DescriptorKind block_descriptor_kind(const Qualifiers *qualifiers)
{
    const uint64_t without_descriptor =
        QUALIFIER_PUSH_CONSTANT | QUALIFIER_SHADER_RECORD | QUALIFIERS_HEAP_BLOCK;
    if (qualifiers_have(qualifiers, without_descriptor))
        return DESCRIPTOR_NONE;
    switch (qualifiers->storage) {
    case STORAGE_UNIFORM: return DESCRIPTOR_UNIFORM_BUFFER;
    case STORAGE_BUFFER: return DESCRIPTOR_STORAGE_BUFFER;
    default: return DESCRIPTOR_NONE;
    }
}

DescriptorKind descriptor_kind_of(const TypeTable *types, TypeId type, const Qualifiers *qualifiers)
{
    TypeId element = type_without_arrays(types, type);
    if (type_is_buffer_type(types, element))
        return block_descriptor_kind(&type_struct_info(types, element)->qualifiers);
    if (type_is_block(types, element))
        return block_descriptor_kind(qualifiers);
    if (type_kind(element) == KIND_IMAGE)
        return image_descriptor_kind(element);
    if (element == TYPE_HANDLE(HANDLE_ACCELERATION_STRUCTURE))
        return DESCRIPTOR_ACCELERATION_STRUCTURE;
    return type_is_family(types, element, FAMILY_TENSOR) ? DESCRIPTOR_TENSOR : DESCRIPTOR_NONE;
}
