/* A unit's globals as other shaders and the application see them. */
#ifndef GLSPV_INTERFACE_GLOBALS_H
#define GLSPV_INTERFACE_GLOBALS_H

#include "ast/unit.h"

/* The block that a variable is, or is an array of; NULL if it is none. */
static inline StructType *global_block(const Compilation *compilation, const Variable *variable)
{
    TypeId type = type_without_arrays(compilation->types, variable->type);
    StructType *info = type_is_struct(type) ? type_struct_info(compilation->types, type) : NULL;
    return info && info->is_block ? info : NULL;
}

/* What other shaders know a global by: a block's name, not its instance's. */
static inline const Name *global_name(const Compilation *compilation, const Variable *variable)
{
    const StructType *block = global_block(compilation, variable);
    return block ? block->name : variable->name;
}

static inline bool global_is_builtin(const Compilation *compilation, const Variable *variable)
{
    const StructType *block = global_block(compilation, variable);
    return variable->qualifiers.builtin ||
           (block && block->member_count > 0 && block->members[0].qualifiers.builtin);
}

/* An input's or output's type for one vertex, primitive or view. */
static inline TypeId global_io_type(const TypeTable *types, const Variable *variable, Stage stage)
{
    TypeId type = variable->type;
    if (type_is_array(type) && qualifiers_are_arrayed_io(&variable->qualifiers, stage))
        type = type_element(types, type);
    return type;
}

/* The type whose locations an input, output or uniform takes. Views share them too. */
static inline TypeId global_located_type(const TypeTable *types, const Variable *variable,
                                         Stage stage)
{
    TypeId type = global_io_type(types, variable, stage);
    if (type_is_array(type) && qualifiers_have(&variable->qualifiers, QUALIFIER_PER_VIEW))
        type = type_element(types, type);
    return type;
}

static inline bool global_is_varying(const Compilation *compilation, const Variable *variable,
                                     Storage storage)
{
    return variable->qualifiers.storage == storage && !global_is_builtin(compilation, variable);
}

/* captures.c */

/* A variable or block member that transform feedback captures. */
typedef struct Capture {
    const Name *name;
    Location location;
    uint32_t buffer, alignment;
    uint64_t offset, end;
} Capture;

typedef VECTOR(Capture) Captures;

void global_list_captures(Compilation *compilation, const Variable *variable, Captures *captures);

/* liveness.c */

/* By index, whether the entry point can reach each variable. */
const bool *find_live_variables(Compilation *compilation, const Unit *unit);

/* Likewise with dead code, which Vulkan counts as "statically used". */
const bool *find_used_variables(Compilation *compilation, const Unit *unit);

#endif
