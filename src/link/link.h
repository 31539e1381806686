/* Makes a stage of its units, and matches the stages with each other. It changes the units.
 * api/pipeline.c calls these in order. */
#ifndef GLSPV_LINK_LINK_H
#define GLSPV_LINK_LINK_H

#include "ast/unit.h"

/* The first unit becomes the whole stage. NULL after reporting that they cannot be merged. */
Unit *link_units(Compilation *compilation, Unit *const *units, uint32_t count);

/* Reports missing bodies and recursion, and drops the functions that nothing calls. */
void link_calls(Compilation *compilation, Unit *unit, bool keep_uncalled);

/* For a stage with UNIT_TRANSFORM_FEEDBACK. */
void link_feedback(Compilation *compilation, Unit *unit);

/* Checks stages, given in pipeline order, against each other, and settles implicit array sizes. A
 * lone stage needs it too. */
void link_stages(Compilation *compilation, Unit *const *stages, uint32_t count);

typedef struct VaryingOptions {
    bool requires_matching_outputs;
    bool removes_unused_varyings;
} VaryingOptions;

void link_varyings(Compilation *compilation, Unit *const *stages, uint32_t count,
                   VaryingOptions options);

#endif
