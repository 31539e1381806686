/* glslang's command line, which is also glspv's own. */
#ifndef GLSPV_CLI_GLSLANG_GLSLANG_H
#define GLSPV_CLI_GLSLANG_GLSLANG_H

#include "cli/command/command.h"

/* Fills the command from `arguments`, which ends with NULL. False once it has complained. */
bool glslang_parse_flags(Command *command, char *const *arguments);

/* Reads the inputs, compiles them together, reports and writes. */
ExitStatus glslang_run(const Command *command);

/* Adds the paths that the command writes if all goes well. */
void glslang_list_outputs(const Command *command, StringArray *paths);

/* For any action but ACTION_COMPILE. */
ExitStatus glslang_print_information(const Command *command);

#endif
