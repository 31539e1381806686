/* How much room types take: bytes in memory, locations, and transform feedback. */
#ifndef GLSPV_TYPES_LAYOUT_H
#define GLSPV_TYPES_LAYOUT_H

#include "types/type_table.h"

typedef struct MemoryLayout {
    uint64_t size;
    uint64_t stride; /* of an array's elements, or a matrix's columns or rows */
    uint32_t alignment;
} MemoryLayout;

/* An unsized array counts as one element. */
MemoryLayout layout_in_memory(const TypeTable *types, TypeId type, Packing packing, bool row_major);

/* Whether the member's matrices are row-major, given what it inherits. */
bool layout_member_is_row_major(const Member *member, bool inherited);

static inline uint64_t layout_round_up(uint64_t offset, uint64_t alignment)
{
    return (offset + alignment - 1) / alignment * alignment;
}

/* The locations that an input or output takes. Of vertex inputs, dvec3 and dvec4 take only one. */
uint32_t layout_location_count(const TypeTable *types, TypeId type, bool is_vertex_input);

/* The views of a `perviewNV` member share their locations. */
TypeId layout_type_of_one_view(const TypeTable *types, const Member *member);

/* The locations that an OpenGL uniform takes. */
uint32_t layout_uniform_location_count(const TypeTable *types, TypeId type);

/* Size and alignment in a transform feedback buffer. */
MemoryLayout layout_in_feedback(const TypeTable *types, TypeId type);

#endif
