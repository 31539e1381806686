/* The files that glslang's command line writes. These return false once they have complained. */
#ifndef GLSPV_CLI_GLSLANG_OUTPUTS_H
#define GLSPV_CLI_GLSLANG_OUTPUTS_H

#include "cli/io/includes.h"
#include "support/string_array.h"

typedef char DefaultPath[sizeof "stage.spv"];

/* Where the stage's module goes. The result may point to `storage`. */
const char *outputs_module_path(const Command *command, glspv_stage stage, DefaultPath storage);

/* Adds the paths that the command writes if all goes well. */
void outputs_list(const Command *command, StringArray *paths);

/* As bytes, as hexadecimal numbers, or as a C header. */
bool outputs_write_module(const Command *command, const glspv_module *module, const char *path);

/* For the modules of the context's last compile. */
bool outputs_write_depfile(const Command *command, const glspv_context *context,
                           const KnownFile *included);

#endif
