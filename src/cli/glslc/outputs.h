/* The files that glslc makes of each input: their names and their formats. */
#ifndef GLSPV_CLI_GLSLC_OUTPUTS_H
#define GLSPV_CLI_GLSLC_OUTPUTS_H

#include "cli/io/includes.h"
#include "support/string_array.h"

/* Writes what is asked for of the context's last compile, which succeeded. A NULL `input` is
 * standard input. False once it has complained. */
bool glslc_write_products(const Command *command, const glspv_context *context, const char *input,
                          const KnownFile *included);

/* Adds the paths that the command writes if all goes well. */
void glslc_list_products(const Command *command, StringArray *paths);

#endif
