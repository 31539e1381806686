/* The actions of flags that mean the same to glslang and to glslc. */
#ifndef GLSPV_CLI_FLAGS_COMMON_H
#define GLSPV_CLI_FLAGS_COMMON_H

#include "cli/flags/flags.h"

bool set_library_flag(Argument *argument);
bool set_switch(Argument *argument);
bool set_action(Argument *argument);
bool set_optimization(Argument *argument);
bool set_debug_level(Argument *argument);
bool set_output(Argument *argument);
bool set_depfile(Argument *argument);
bool add_include_folder(Argument *argument);
bool refuse_hlsl(Argument *argument);

/* The row's constant says whether to undefine it. */
bool add_macro(Argument *argument);

bool add_warning(Argument *argument);

/* The row's constant says whether the warning is to be an error. */
bool add_warning_error(Argument *argument);

#endif
