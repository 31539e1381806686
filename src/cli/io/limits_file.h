/* A .conf file: resource limits as pairs of a name and a number. */
#ifndef GLSPV_CLI_IO_LIMITS_FILE_H
#define GLSPV_CLI_IO_LIMITS_FILE_H

#include "cli/command/command.h"

/* Adds the file's limits to the command's options. False once it has complained. */
bool limits_file_read(Command *command, const char *path);

/* Likewise for such a text, which messages call `origin`. */
bool limits_text_read(Command *command, const char *origin, const char *text);

/* Prints such a file, of the default limits. */
void limits_file_print(const Stream *stream);

#endif
