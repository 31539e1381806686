/* Taking a module as an input, and printing one. `name` is for messages. Each of these is false
 * once it has complained. */
#ifndef GLSPV_CLI_IO_MODULES_H
#define GLSPV_CLI_IO_MODULES_H

#include "cli/command/command.h"

/* Makes a module of a file.spv or file.spvasm, optimized as the command asks. It lasts as long as
 * the file's text and the results of the command's context. */
bool module_load(const Command *command, const glspv_source *file, glspv_module *module);

/* Prints the listing of -H. */
bool module_list(const Command *command, const glspv_module *module, const char *name);

/* Writes the standard assembly text to `path`; "-" is standard output. */
bool module_disassemble(const Command *command, const glspv_module *module, const char *name,
                        const char *path);

#endif
