/* From checked units to a stage that code can be generated for. */
#ifndef GLSPV_LINK_LINK_H
#define GLSPV_LINK_LINK_H

#include "ast/unit.h"

typedef struct LinkOptions {
    bool keep_uncalled;
    bool auto_map_locations;
    bool auto_map_bindings;
} LinkOptions;

/* Merges the units of one stage, checks what only the whole stage shows, drops uncalled functions,
 * settles implicit array sizes and feedback strides, and marks what `precise` reaches. */
Unit *link_stage(Compilation *compilation, Unit *const *units, uint32_t unit_count,
                 const LinkOptions *options);

/* Checks linked stages, given in pipeline order, against each other, and assigns the locations,
 * sets and bindings that they leave open. */
void link_program(Compilation *compilation, Unit *const *stages, uint32_t stage_count,
                  const LinkOptions *options);

#endif
