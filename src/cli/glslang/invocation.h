/* What debug information records of how glslang's command line was called. */
#ifndef GLSPV_CLI_GLSLANG_INVOCATION_H
#define GLSPV_CLI_GLSLANG_INVOCATION_H

#include "cli/command/command.h"

/* Notes a -D, -U or -P, up to a line end. They are recorded in the order of the command line. */
void invocation_add_setting(Command *command, const char *name, const char *value);

/* Notes an -e that renames nothing; the library itself records one that does. It comes first. */
void invocation_add_entry_point(Command *command, const char *entry_point);

/* Puts the settings in the options, and for -gV and -gVS the arguments, which end with NULL, and
 * the working directory. False once it has complained. */
bool invocation_record(Command *command, char *const *arguments);

void invocation_release(Command *command);

#endif
