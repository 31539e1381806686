/* glslang's command line, which is also glspv's own. */
#ifndef GLSPV_CLI_GLSLANG_GLSLANG_H
#define GLSPV_CLI_GLSLANG_GLSLANG_H

#include "cli/command/command.h"

/* Fills the command from `arguments`, which ends with NULL. False once it has complained. */
bool glslang_parse_flags(Command *command, char *const *arguments);

void glslang_print_flags(const Stream *stream);

#endif
