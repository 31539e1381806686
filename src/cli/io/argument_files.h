/* Files of arguments. Blanks and line ends part them, except within quotes. A backslash makes a
 * quote or a blank plain, and is otherwise itself, as in the paths of Windows. */
#ifndef GLSPV_CLI_IO_ARGUMENT_FILES_H
#define GLSPV_CLI_IO_ARGUMENT_FILES_H

#include "cli/command/command.h"
#include "support/string_array.h"

/* Adds the words of `line`, which starts with the command's program and ends with NULL. For glspv,
 * each @file gives way to the arguments in that file. False once it has complained. */
bool argument_files_expand(const Command *command, char *const *line, StringArray *expanded);

/* Adds the arguments in `text`, which it overwrites. False if a quote is left open. */
bool arguments_split(char *text, StringArray *arguments);

/* Terminates and returns the next line of a text that is neither empty nor a comment; NULL at the
 * end. Lines end in LF, CR or both, and each is counted in `*number`. */
char *arguments_next_line(char **text, size_t *number);

/* Adds the program, the flags beside --batch, and the words of a line of its file. */
void arguments_join_batch_line(const Command *batch, const StringArray *words, StringArray *line);

#endif
