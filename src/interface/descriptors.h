/* The kinds of descriptor that declarations need. */
#ifndef GLSPV_INTERFACE_DESCRIPTORS_H
#define GLSPV_INTERFACE_DESCRIPTORS_H

#include "ast/unit.h"

typedef enum DescriptorKind {
    DESCRIPTOR_NONE,
    DESCRIPTOR_SAMPLER,
    DESCRIPTOR_COMBINED_IMAGE_SAMPLER,
    DESCRIPTOR_SAMPLED_IMAGE,
    DESCRIPTOR_STORAGE_IMAGE,
    DESCRIPTOR_UNIFORM_TEXEL_BUFFER,
    DESCRIPTOR_STORAGE_TEXEL_BUFFER,
    DESCRIPTOR_UNIFORM_BUFFER,
    DESCRIPTOR_STORAGE_BUFFER,
    DESCRIPTOR_INPUT_ATTACHMENT,
    DESCRIPTOR_ACCELERATION_STRUCTURE,
    DESCRIPTOR_TENSOR,
    DESCRIPTOR_KIND_COUNT
} DescriptorKind;

/* Of a type, or of an array's elements. */
DescriptorKind descriptor_kind_of(const TypeTable *types, TypeId type,
                                  const Qualifiers *qualifiers);

/* A combined image sampler can also be declared as its image or as its sampler. */
static inline bool descriptor_is_part_of_combined(DescriptorKind kind)
{
    return kind >= DESCRIPTOR_SAMPLER && kind <= DESCRIPTOR_SAMPLED_IMAGE;
}

/* Whether a variable has a place in a descriptor set, or in OpenGL's bindings and locations. */
static inline bool variable_is_bindable(const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const uint64_t outside_sets =
        QUALIFIER_PUSH_CONSTANT | QUALIFIER_SHADER_RECORD | QUALIFIERS_HEAP_BLOCK;
    return storage_is_resource(qualifiers->storage) && !qualifiers->builtin &&
           !qualifiers_have(qualifiers, outside_sets);
}

#endif
