/* The rules that need a whole unit, stage or pipeline. These passes only report. */
#ifndef GLSPV_CHECK_CHECK_H
#define GLSPV_CHECK_CHECK_H

#include "interface/pipelines.h"

/* Of a parsed unit. They are compile errors, so they hold whether or not it is linked. */

/* The locations, components, feedback offsets and counter offsets that two declarations share. */
void check_unit_overlaps(Compilation *compilation, const Unit *unit);

/* For a unit whose target is a library. */
void check_library(Compilation *compilation, const Unit *unit);

/* The loops and indexing that the resource limits rule out. The unit must have no errors. */
void check_control_limits(Compilation *compilation, const Unit *unit);

/* Of a linked stage */

void check_stage_rules(Compilation *compilation, const Unit *unit);

/* A part of that, for a pass that adds blocks later. */
void check_one_push_constant_block(Compilation *compilation, const Unit *unit);

/* Of a pipeline, once its locations and bindings are final */

/* Those that `check_unit_overlaps` cannot see, or passes over as glslang does. */
void check_pipeline_overlaps(Compilation *compilation, const Pipeline *pipeline);

/* Whether that can find any in a lone unit that the user's options have not placed. */
bool unit_may_hide_overlaps(const Compilation *compilation, const Unit *unit);

void check_location_fit(Compilation *compilation, const Pipeline *pipeline);
void check_descriptor_clashes(Compilation *compilation, const Pipeline *pipeline);

#endif
