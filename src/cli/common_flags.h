/* The actions of flags that mean the same to glslang and to glslc. */
#ifndef GLSPV_CLI_COMMON_FLAGS_H
#define GLSPV_CLI_COMMON_FLAGS_H

#include "cli/flags.h"

bool set_library_flag(FlagState *state, const Argument *argument);
bool set_action(FlagState *state, const Argument *argument);
bool set_output(FlagState *state, const Argument *argument);
bool set_depfile(FlagState *state, const Argument *argument);
bool add_include_folder(FlagState *state, const Argument *argument);
bool refuse_hlsl(FlagState *state, const Argument *argument);

/* The row's constant says whether to undefine it. */
bool add_macro(FlagState *state, const Argument *argument);

#endif
