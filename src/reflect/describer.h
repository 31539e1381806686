/* What the files that fill a `glspv_interface` share. */
#ifndef GLSPV_REFLECT_DESCRIBER_H
#define GLSPV_REFLECT_DESCRIBER_H

#include "reflect/placement.h"
#include "reflect/reflect.h"

typedef VECTOR(const glspv_variable *) VariableList;

/* A block that a buffer reference or a heap's descriptor leads to. */
typedef struct Referent {
    TypeId block;
    glspv_variable *description;
} Referent;

/* Those that are used or have a binding. The rest are at 0 for want of one. */
typedef VECTOR(glspv_variable *) BoundDescriptors;

typedef struct Describer {
    Arena *arena; /* for the results */
    Arena *scratch;
    const TypeTable *types;
    const Unit *unit;
    BoundDescriptors *bound; /* of all stages */
    const glspv_descriptor_type *image_roles;
    VECTOR(Referent) referents;
    HashIndex referent_index;
    glspv_variable **referent_of; /* by `type_index` */
    uint32_t part_count;          /* of the variables and members so far */
} Describer;

static inline bool describer_is_exhausted(const Describer *describer)
{
    return describer->part_count > MAX_REFLECTED_PARTS;
}

/* How many members of a struct, or of an array's elements, to describe. */
static inline uint32_t members_to_describe(const Describer *describer, TypeId type)
{
    const StructType *info = struct_within(describer->types, type);
    return info && !describer_is_exhausted(describer) ? info->member_count : 0;
}

/* A `glspv_variable` while its dimensions can still be written. */
typedef struct Draft {
    glspv_variable *variable;
    glspv_dimension *dimensions;
} Draft;

static inline glspv_variable_list finished_list(VariableList list)
{
    return (glspv_variable_list){list.items, list.count};
}

static inline uint32_t layout_value_or_absent(const Layout *layout, LayoutValue which)
{
    return layout_has(layout, which) ? layout->values[which] : GLSPV_ABSENT;
}

/* declarations.c */

/* Of a type, or of an array's elements. */
glspv_descriptor_type descriptor_type_of(const TypeTable *types, TypeId type,
                                         const Qualifiers *qualifiers);

/* What the name, type and qualifiers say, wherever the variable or member lies. */
Draft describe_declaration(Describer *describer, const Name *name, TypeId type,
                           const Qualifiers *qualifiers);

/* The description of the block that a type leads to, or NULL. It is only begun, as references can
 * form chains and cycles; `describe_referents` ends it. */
const glspv_variable *find_referent(Describer *describer, TypeId type);

/* memory_layouts.c */

/* Its size, strides and members; the offset is the caller's to give. */
void describe_in_memory(Describer *describer, Draft draft, Part part);

/* Its members and its size. Returns the least offset among them. */
uint64_t describe_block(Describer *describer, glspv_variable *variable, Part block);

glspv_variable_list describe_referents(Describer *describer);

/* heap_layouts.c */

void describe_in_heap(Describer *describer, Draft draft, const Variable *variable);

/* image_roles.c */

/* By Variable.index, the descriptor type that a sampled image needs. NULL if none can differ. */
const glspv_descriptor_type *find_image_roles(Arena *arena, const Compilation *compilation,
                                              const Unit *unit);

/* interface.c */

/* All but its `stage`. NULL if it has too many parts. */
glspv_interface *describe_stage(Arena *arena, Arena *scratch, const Compilation *compilation,
                                const Unit *unit, BoundDescriptors *bound);

#endif
