/* The command line and working directory, which -gV and -gVS embed. */
#ifndef GLSPV_CLI_INVOCATION_H
#define GLSPV_CLI_INVOCATION_H

#include "glspv.h"

/* Puts them in the options if their debug level has a use for them. `arguments` ends with NULL.
 * Returns false, with `errno` set, on failure. Either way, call `invocation_release`. */
bool invocation_record(glspv_options *options, char *const *arguments);
void invocation_release(glspv_options *options);

#endif
