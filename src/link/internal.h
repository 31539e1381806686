/* The passes that `link.c` runs. */
#ifndef GLSPV_LINK_INTERNAL_H
#define GLSPV_LINK_INTERNAL_H

#include "link/link.h"

/* The block that a variable is, or is an array of; NULL if it is none. */
static inline StructType *link_block_of(const Compilation *compilation, const Variable *variable)
{
    TypeId type = type_without_arrays(compilation->types, variable->type);
    StructType *info = type_is_struct(type) ? type_struct_info(compilation->types, type) : NULL;
    return info && info->is_block ? info : NULL;
}

/* What other shaders know a global by: a block's name, not its instance's. */
static inline const Name *link_name_of(const Compilation *compilation, const Variable *variable)
{
    const StructType *block = link_block_of(compilation, variable);
    return block ? block->name : variable->name;
}

static inline bool link_is_builtin(const Compilation *compilation, const Variable *variable)
{
    const StructType *block = link_block_of(compilation, variable);
    return variable->qualifiers.builtin ||
           (block && block->member_count > 0 && block->members[0].qualifiers.builtin);
}

static inline bool link_is_resource(const Variable *variable)
{
    Storage storage = (Storage)variable->qualifiers.storage;
    return storage == STORAGE_UNIFORM || storage == STORAGE_BUFFER;
}

/* An input's or output's type for one vertex, primitive or view. */
static inline TypeId link_io_type(const TypeTable *types, const Variable *variable, Stage stage)
{
    TypeId type = variable->type;
    if (type_is_array(type) && qualifiers_are_arrayed_io(&variable->qualifiers, stage))
        type = type_element(types, type);
    return type;
}

/* The type whose locations an input, output or uniform takes. Views share them too. */
static inline TypeId link_located_type(const TypeTable *types, const Variable *variable,
                                       Stage stage)
{
    TypeId type = link_io_type(types, variable, stage);
    if (type_is_array(type) && qualifiers_have(&variable->qualifiers, QUALIFIER_PER_VIEW))
        type = type_element(types, type);
    return type;
}

static inline bool link_is_varying(const Compilation *compilation, const Variable *variable,
                                   Storage storage)
{
    return variable->qualifiers.storage == storage && !link_is_builtin(compilation, variable);
}

/* How many things an array of any depth holds; 1 for any other type. Saturates. */
static inline uint32_t link_element_count(const TypeTable *types, TypeId type)
{
    uint64_t count = 1;
    for (; type_is_array(type) && count <= INT32_MAX; type = type_element(types, type))
        count *= type_length(types, type) ? type_length(types, type) : 1;
    return count <= INT32_MAX ? (uint32_t)count : INT32_MAX;
}

static inline uint32_t link_count_es_units(Unit *const *units, uint32_t count)
{
    uint32_t es_count = 0;
    for (uint32_t i = 0; i < count; i++)
        es_count += dialect_is_es(&units[i]->dialect);
    return es_count;
}

/* pipelines.c */

/* The stages of a program that run together: those for graphics, compute or ray tracing. */
typedef struct Pipeline {
    Unit *stages[STAGE_COUNT]; /* in the order of `Stage` */
    uint32_t count;
} Pipeline;

/* Where outputs meet inputs. One side is NULL at either end of a pipeline. */
typedef struct Junction {
    const Unit *producer, *consumer;
} Junction;

enum { MAX_PIPELINES = 3, MAX_JUNCTIONS = 2 * STAGE_COUNT };

/* These return how many there are. */
uint32_t link_list_pipelines(Unit *const *stages, uint32_t count,
                             Pipeline pipelines[MAX_PIPELINES]);
uint32_t link_list_junctions(Unit *const *stages, uint32_t count,
                             Junction junctions[MAX_JUNCTIONS]);

/* overlaps.c */

/* Reports those that `link_check_unit` cannot see, or passes over as the reference does. */
void link_check_overlaps(Compilation *compilation, const Pipeline *pipeline);

/* Whether that can find any in a lone unit that the user's options have not placed. */
bool link_may_hide_overlaps(const Compilation *compilation, const Unit *unit);

/* location_fit.c */
void link_check_location_fit(Compilation *compilation, const Pipeline *pipeline);

/* descriptor_clashes.c */
void link_check_descriptors(Compilation *compilation, const Pipeline *pipeline);

/* merge.c: the first unit becomes the whole stage. */
void link_merge_units(Compilation *compilation, Unit *const *units, uint32_t count);

/* merge_modes.c: the part of that which concerns no declaration. */
void link_merge_modes(Compilation *compilation, Unit *const *units, uint32_t count);

/* calls.c */
void link_check_calls(Compilation *compilation, Unit *unit, bool keep_uncalled);

/* stage_rules.c */
void link_check_stage(Compilation *compilation, Unit *unit);
void link_check_push_constants(Compilation *compilation, const Unit *unit); /* a part of that */

/* array_sizes.c */
void link_size_per_vertex_arrays(Compilation *compilation, const Unit *unit, const Modes *stage);
void link_settle_array_sizes(Compilation *compilation, const Unit *unit);
void link_shrink_unread_vertices(Compilation *compilation, const Unit *unit);

/* feedback.c */

/* A variable or block member that transform feedback captures. */
typedef struct Capture {
    const Name *name;
    Location location;
    uint32_t buffer, alignment;
    uint64_t offset, end;
} Capture;

typedef VECTOR(Capture) Captures;

void link_list_captures(Compilation *compilation, const Variable *variable, Captures *captures);
void link_settle_feedback(Compilation *compilation, Unit *unit);

/* precise.c */
void link_mark_precise(Compilation *compilation, const Unit *unit);

/* heaps.c */
void link_check_heap_arguments(Compilation *compilation, Unit *unit);

/* image_formats.c */
void link_pass_image_formats(Compilation *compilation, const Unit *unit);

/* locals.c */
void link_make_locals(Compilation *compilation, const Unit *unit);

/* interface.c */
void link_check_interfaces(Compilation *compilation, Unit *const *stages, uint32_t count);

/* liveness.c: by index, whether the entry point can reach each variable. */
const bool *link_find_live_variables(Compilation *compilation, const Unit *unit);

/* Likewise with dead code, which Vulkan counts as "statically used". */
const bool *link_find_used_variables(Compilation *compilation, const Unit *unit);

/* varyings.c */
void link_pair_varyings(Compilation *compilation, Unit *const *stages, uint32_t count,
                        const LinkOptions *options);

/* combine_textures.c */
void link_combine_textures(Compilation *compilation, Unit *unit);

/* auto_map.c */
void link_auto_map(Compilation *compilation, Unit *const *stages, uint32_t count,
                   const Mapping *mapping);

#endif
