/* The files that glslc makes of one input: their names and their formats. */
#ifndef GLSPV_CLI_GLSLC_OUTPUT_H
#define GLSPV_CLI_GLSLC_OUTPUT_H

#include "cli/glslc.h"
#include "cli/includes.h"

/* Writes what is asked for of the context's last compile, which succeeded. A NULL `input` is
 * standard input. False once it has complained. */
bool glslc_write_products(const Glslc *glslc, const glspv_context *context, const char *input,
                          const KnownFile *included);

#endif
