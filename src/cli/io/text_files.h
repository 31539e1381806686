/* Reads the files that instruct the command: of arguments, command lines or limits. */
#ifndef GLSPV_CLI_IO_TEXT_FILES_H
#define GLSPV_CLI_IO_TEXT_FILES_H

#include "cli/command/command.h"

/* The text, without a byte-order mark, for the caller to free. A NULL path is standard input. NULL
 * once it has complained. */
char *text_file_read(const Command *command, const char *path);

#endif
