/* Doing jobs for SPIRV-Tools in this process, through its shared library. That is loaded when first
 * needed, and stays. */
#ifndef GLSPV_COMPAT_SPIRV_LIBRARY_H
#define GLSPV_COMPAT_SPIRV_LIBRARY_H

#include "support/spirv_programs.h"

/* Answers as `tool_run_program` does. */
int tool_run_library(const ToolJob *job, ProgramResult *result);

/* With the library, or else with the programs, which are all that some distributions ship. A
 * release that is too old to know the target counts as missing. */
int tool_run(const ToolJob *job, ProgramResult *result);

/* In words, an error that those returned. */
const char *tool_obstacle(int error);

#endif
