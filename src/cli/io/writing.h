/* Puts what a command makes into files. A path of "-" is standard output. */
#ifndef GLSPV_CLI_IO_WRITING_H
#define GLSPV_CLI_IO_WRITING_H

#include "cli/command/command.h"

/* Accepts NULL. */
bool is_standard_output(const char *path);

/* Refuses a shader's name, which the flag has most likely taken for lack of its own value. Accepts
 * a NULL path. False once it has complained. */
bool check_output_name(const Command *command, const char *flag, const char *path);

/* These print at once, but add a file to the command's delivery. False once they have complained.
 */
bool write_output(const Command *command, const char *path, const void *bytes, size_t length);
bool write_and_destroy(const Command *command, const char *path, TextBuffer *text);

/* The module as hexadecimal numbers parted by commas. The last line is left open. */
void append_words(TextBuffer *text, const glspv_module *module, size_t words_per_line,
                  const char *indentation);

#endif
