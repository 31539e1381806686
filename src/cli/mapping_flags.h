/* The actions of glslang's flags that say where resources go. They use no `FlagState`. */
#ifndef GLSPV_CLI_MAPPING_FLAGS_H
#define GLSPV_CLI_MAPPING_FLAGS_H

#include "cli/flags.h"

/* The constant of a row whose shifts are for HLSL's resources, and so move nothing. */
enum { NO_RESOURCE_KIND = 0xFF };

/* [stage] base, or [stage] base set [base set]... The row's constant is a glspv_resource_kind. */
bool add_binding_shifts(FlagState *state, const Argument *argument);

/* [stage] set, or stage name set binding [name set binding]... */
bool add_default_set(FlagState *state, const Argument *argument);

/* name:location */
bool add_uniform_location(FlagState *state, const Argument *argument);
bool set_first_uniform_location(FlagState *state, const Argument *argument);

/* name set binding */
bool set_uniform_block(FlagState *state, const Argument *argument);

/* name set */
bool set_counter_blocks(FlagState *state, const Argument *argument);

/* name backing */
bool add_block_backing(FlagState *state, const Argument *argument);

#endif
