/* From checked units to a stage that code can be generated for. */
#ifndef GLSPV_LINK_LINK_H
#define GLSPV_LINK_LINK_H

#include "ast/unit.h"
#include "map/map.h"

typedef struct LinkOptions {
    bool keep_uncalled;

    bool combines_textures;
    bool requires_matching_outputs;
    bool removes_unused_varyings;
    Mapping mapping;
} LinkOptions;

/* Reports the locations, components, feedback offsets and counter offsets that two declarations of
 * one unit share. These are compile errors: call it for every parsed unit, linked or not. */
void link_check_unit(Compilation *compilation, const Unit *unit);

/* Reports the loops and indexing that the resource limits rule out, in a unit without errors. */
void link_check_control_limits(Compilation *compilation, const Unit *unit);

/* For a unit whose target is a library. These are compile errors too. */
void link_check_library(Compilation *compilation, const Unit *unit);

/* Merges the units of one stage, checks what only the whole stage shows, drops uncalled functions,
 * settles feedback strides, and marks what `precise` reaches. It changes the units. */
Unit *link_stage(Compilation *compilation, Unit *const *units, uint32_t unit_count,
                 const LinkOptions *options);

/* Checks linked stages, given in pipeline order, against each other, and settles implicit array
 * sizes. A lone stage needs it too. */
void link_program(Compilation *compilation, Unit *const *stages, uint32_t stage_count,
                  const LinkOptions *options);

/* Assigns the locations, sets and bindings that a linked program leaves open, and checks them all.
 */
void link_map_program(Compilation *compilation, Unit *const *stages, uint32_t stage_count,
                      const Mapping *mapping);

/* Checks those that it names, as far as `mapping` will not change them. */
void link_check_unmapped(Compilation *compilation, Unit *const *stages, uint32_t stage_count,
                         const Mapping *mapping);

#endif
