/* Replaces each argument @file by the arguments in that file. Blanks and line ends part them,
 * except within quotes. A backslash makes a quote or a blank plain, and is otherwise itself, as in
 * the paths of Windows. */
#ifndef GLSPV_CLI_ARGUMENT_FILES_H
#define GLSPV_CLI_ARGUMENT_FILES_H

#include "cli/command.h"

/* Zeroed, it is empty. */
typedef struct ExpandedArguments {
    char **items; /* ends with NULL */
    size_t count;
    char **texts; /* of the files, into which `items` points */
    size_t text_count;
} ExpandedArguments;

/* `arguments` ends with NULL. False once it has complained. Either way, destroy the result. */
bool argument_files_expand(const Command *command, char *const *arguments,
                           ExpandedArguments *expanded);
void argument_files_destroy(ExpandedArguments *expanded);

#endif
