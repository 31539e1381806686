/* What each personality prints about a compile, and on which stream. */
#ifndef GLSPV_CLI_IO_MESSAGES_H
#define GLSPV_CLI_IO_MESSAGES_H

#include "cli/command/command.h"

/* The name that diagnostics should give the input called `name`. */
const char *messages_source_name(const Command *command, const char *name);

/* Reports the context's last compile, which was of the inputs called `names`. */
void messages_report(const Command *command, glspv_context *context, glspv_status status,
                     StringList names);

#endif
