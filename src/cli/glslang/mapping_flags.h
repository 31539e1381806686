/* The actions of glslang's flags that say where resources go. */
#ifndef GLSPV_CLI_GLSLANG_MAPPING_FLAGS_H
#define GLSPV_CLI_GLSLANG_MAPPING_FLAGS_H

#include "cli/flags/flags.h"

/* [stage] base, or [stage] base set [base set]... The row's constant is a glspv_resource_kind. */
bool add_binding_shifts(Argument *argument);

/* [stage] set, or stage name set binding [name set binding]... */
bool add_default_set(Argument *argument);

/* name:location */
bool add_uniform_location(Argument *argument);
bool set_first_uniform_location(Argument *argument);

/* name set binding */
bool set_uniform_block(Argument *argument);

/* name set */
bool set_counter_blocks(Argument *argument);

/* name backing */
bool add_block_backing(Argument *argument);

#endif
