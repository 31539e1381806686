/* Reads and carries out a command line, with the flags of the program that it names. */
#ifndef GLSPV_CLI_DISPATCH_COMMAND_LINE_H
#define GLSPV_CLI_DISPATCH_COMMAND_LINE_H

#include "cli/command/command.h"
#include "support/string_array.h"

/* `line` starts with the program's name, ends with NULL and must outlast the command. False once it
 * has complained. Either way, call `command_destroy`. */
bool command_line_parse(Command *command, Workspace *workspace, char *const *line);

/* These two are for a command that compiles, and is no batch. */
ExitStatus command_compile(const Command *command);

/* Adds the paths that it writes if all goes well. */
void command_list_outputs(const Command *command, StringArray *paths);

#endif
