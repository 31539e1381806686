/* --spirv-val. */
#ifndef GLSPV_CLI_GLSLANG_VALIDATION_H
#define GLSPV_CLI_GLSLANG_VALIDATION_H

#include "cli/command/command.h"

/* Reports what spirv-val finds. That makes it false only under the name glspv, since builds that
 * call the reference go on after it. False too once it has complained that there is no spirv-val.
 */
bool validation_check(const Command *command, const glspv_module *module);

#endif
