/* glslc's command line: how it is read and carried out. */
#ifndef GLSPV_CLI_GLSLC_GLSLC_H
#define GLSPV_CLI_GLSLC_GLSLC_H

#include "cli/command/command.h"

/* Fills the command from `arguments`, which ends with NULL. False once it has complained. */
bool glslc_parse_flags(Command *command, char *const *arguments);

/* Its last step: works out what the flags mean together. */
bool glslc_settle(Command *command);

/* Compiles the inputs one by one. */
ExitStatus glslc_run(const Command *command);

void glslc_print_flags(const Stream *stream);

void glslc_print_limits(const Stream *stream);

#endif
