/* Between the files of glslc's command line. */
#ifndef GLSPV_CLI_GLSLC_PARTS_H
#define GLSPV_CLI_GLSLC_PARTS_H

#include "cli/io/includes.h"

/* flags.c */

void glslc_print_flags(const Stream *stream);

/* settle.c */

/* The last step of reading the flags. False once it has complained. */
bool glslc_settle(Command *command);

/* stage.c */

/* Of a name such as "fragment" or a suffix such as "frag"; or GLSPV_STAGE_UNKNOWN. */
glspv_stage glslc_stage_named(const char *name);

/* Sets the source's stage from its pragma, or else from its name; it stays unknown if neither gives
 * one. May compile in the context. False once it has complained. */
bool glslc_deduce_stage(const Command *command, glspv_context *context, glspv_source *source);

/* outputs.c */

/* Writes what is asked for of the context's last compile, which succeeded. A NULL `input` is
 * standard input. False once it has complained. */
bool glslc_write_products(const Command *command, const glspv_context *context, const char *input,
                          const KnownFile *included);

#endif
