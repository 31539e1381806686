/* glslc's names for stages, and `#pragma shader_stage(name)`. */
#ifndef GLSPV_CLI_GLSLC_STAGE_H
#define GLSPV_CLI_GLSLC_STAGE_H

#include "cli/command/command.h"

/* Of a name such as "fragment" or a suffix such as "frag"; or GLSPV_STAGE_UNKNOWN. */
glspv_stage glslc_stage_named(const char *name);

/* Sets the source's stage from its pragma, or else from its name; it stays unknown if neither gives
 * one. May compile in the context. False once it has complained. */
bool glslc_deduce_stage(const Command *command, glspv_context *context, glspv_source *source);

#endif
