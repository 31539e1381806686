/* Where the parts of a block lie in memory. */
#ifndef GLSPV_REFLECT_PLACEMENT_H
#define GLSPV_REFLECT_PLACEMENT_H

#include "ast/unit.h"
#include "types/layout.h"

/* A variable, or a member or element of one at any depth. */
typedef struct Part {
    TypeId type;
    Packing packing;
    bool row_major;
    uint64_t offset;
} Part;

Part part_declared(TypeId type, const Qualifiers *qualifiers);

static inline Part part_of_variable(const Variable *variable)
{
    return part_declared(variable->type, &variable->qualifiers);
}

static inline MemoryLayout part_layout(const TypeTable *types, Part part)
{
    return layout_in_memory(types, part.type, part.packing, part.row_major);
}

Part part_element(const TypeTable *types, Part array, uint32_t index);

/* Call it for each member in turn. `*end` starts at 0, and is where the last one ended. */
Part part_next_member(const TypeTable *types, Part whole, const Member *member, uint64_t *end);

/* Of the outer dimension; 0 if it is not known before run time. */
uint32_t declared_length(const TypeTable *types, TypeId array);

/* Of all dimensions together; 1 for what is no array. */
uint64_t total_length(const TypeTable *types, TypeId type);

/* The struct or block that a type is, or is an array of; otherwise NULL. */
const StructType *struct_within(const TypeTable *types, TypeId type);

#endif
