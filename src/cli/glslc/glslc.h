/* glslc's command line. */
#ifndef GLSPV_CLI_GLSLC_GLSLC_H
#define GLSPV_CLI_GLSLC_GLSLC_H

#include "cli/command/command.h"

/* Fills the command from `arguments`, which ends with NULL. False once it has complained. */
bool glslc_parse_flags(Command *command, char *const *arguments);

/* Compiles the inputs one by one. */
ExitStatus glslc_run(const Command *command);

/* Adds the paths that the command writes if all goes well. */
void glslc_list_outputs(const Command *command, StringArray *paths);

/* For any action but ACTION_COMPILE. */
ExitStatus glslc_print_information(const Command *command);

#endif
