/* What a command does with a module besides writing its words. `name` is for messages. Each of
 * these is false once it has complained. */
#ifndef GLSPV_CLI_MODULES_H
#define GLSPV_CLI_MODULES_H

#include "cli/command.h"

/* Prints the listing of -H. */
bool module_list(const Command *command, const glspv_module *module, const char *name);

/* Writes the standard assembly text to `path`; "-" is standard output. */
bool module_disassemble(const Command *command, const glspv_module *module, const char *name,
                        const char *path);

#endif
