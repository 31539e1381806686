/* The files that glslang's command line writes. These return false once they have complained. */
#ifndef GLSPV_CLI_GLSLANG_OUTPUTS_H
#define GLSPV_CLI_GLSLANG_OUTPUTS_H

#include "cli/io/includes.h"

typedef char DefaultPath[sizeof "stage.spv"];

/* Where the stage's module goes. The result may point to `storage`. */
const char *outputs_module_path(const Command *command, glspv_stage stage, DefaultPath storage);

/* As bytes, as hexadecimal numbers, or as a C header. A lasting module stays until the delivery is
 * sent, and so needs no copy. */
bool outputs_write_module(const Command *command, const glspv_module *module, const char *path,
                          bool is_lasting);

/* For the modules of the context's last compile. */
bool outputs_write_depfile(const Command *command, const glspv_context *context,
                           const KnownFile *included);

/* validation.c */

/* Reports what spirv-val finds. That makes it false only under the name glspv, since builds that
 * call glslang go on after it. False too once it has complained that there is no spirv-val. */
bool validation_check(const Command *command, const glspv_module *module);

#endif
