/* From GLSL's types to SPIR-V's. One GLSL type has a SPIR-V type for each layout it is used in. */
#ifndef GLSPV_CODEGEN_TYPES_TYPES_H
#define GLSPV_CODEGEN_TYPES_TYPES_H

#include "codegen/core/core.h"

/* types.c */

Id placed_type(Codegen *gen, TypeId type, const Placement *placement);

/* As a value or a local variable has it. */
static inline Id plain_type(Codegen *gen, TypeId type)
{
    static const Placement nowhere = {0};
    return type_is_numeric(type) ? numeric_type(gen, type) : placed_type(gen, type, &nowhere);
}

/* As a variable or parameter with these qualifiers has it. */
Placement declared_placement(const Qualifiers *qualifiers);
Id declared_type(Codegen *gen, TypeId type, const Qualifiers *qualifiers);
Id array_length_id(Codegen *gen, const ArraySize *size);

/* structs.c */

Id struct_type(Codegen *gen, TypeId type, const Placement *placement);

Placement member_placement(const Codegen *gen, const Member *member, const Placement *outer);

/* Returns the stride, or 0 if the member is no matrix or has none. */
uint32_t decorate_matrix(Codegen *gen, Id id, int32_t index, const Member *member,
                         const Placement *placement);

/* A buffer reference may lead back to the struct, so a member's is only forward-declared. The
 * member that first does so is added to `forwarded`, to be completed once the struct exists. */
Id member_type(Codegen *gen, const StructType *info, uint32_t member, const Placement *outer,
               Words *forwarded);
void complete_references(Codegen *gen, const StructType *info, const Placement *outer,
                         Words forwarded);

/* The offsets and strides that lie between a laid-out struct or array and its part, ORed. */
uint32_t part_misalignment(const Codegen *gen, Id type, uint32_t member);
void record_misalignments(Codegen *gen, Id type, const uint32_t *of_parts);

/* The struct of two that some instructions return. */
Id result_pair_type(Codegen *gen, Id first, Id second);

/* images.c */

Id image_type(Codegen *gen, TypeId type, ImageFormat format);

/* parameterized.c */

Id parameterized_type(Codegen *gen, TypeId type, const Placement *placement);

#endif
