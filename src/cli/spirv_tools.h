/* Optimizing, validating and disassembling, by the programs of SPIRV-Tools on PATH. Nothing looks
 * for them until one is needed. */
#ifndef GLSPV_CLI_SPIRV_TOOLS_H
#define GLSPV_CLI_SPIRV_TOOLS_H

#include "cli/command.h"
#include "support/spirv_programs.h"

/* Each of these is false once it has complained. */

/* Points the module at its optimized words, which are `storage->bytes` for the caller to free. */
bool spirv_tools_optimize(const Command *command, glspv_module *module, FileContents *storage);

/* Prints the validator's findings. They make it false only under the name glspv, since builds that
 * call the reference go on after them. */
bool spirv_tools_validate(const Command *command, const glspv_module *module);

/* Writes the standard assembly text to `path`; "-" is standard output. */
bool spirv_tools_disassemble(const Command *command, const glspv_module *module, const char *path);

#endif
