/* Between the files that read settings. */
#ifndef GLSPV_LSP_WORKSPACE_SETTINGS_FILES_H
#define GLSPV_LSP_WORKSPACE_SETTINGS_FILES_H

#include "lsp/workspace/settings.h"

/* The line that is being read, and gets the blame. */
typedef struct Origin {
    Settings *settings;
    File *file;
    uint32_t line;
} Origin;

/* settings.c */

void origin_complain(Origin origin, glspv_severity severity, const char *format, ...)
    PRINTF_LIKE(3);

/* Passes on what the command's code has said. */
void origin_take_findings(Origin origin, const Invocation *invocation);

/* The text of a file of instructions, from malloc; NULL once it has complained. `*start` is then
 * the origin of its first line. */
char *origin_read_text(Origin origin, const char *path, Origin *start);

/* False once it has complained. Either way, destroy the words. */
bool origin_split(Origin origin, char *text, StringArray *words);

/* Notes that the commands from this one on compile a file, or a folder. */
void settings_add_use(Settings *settings, const char *path, size_t first_command, size_t input);

/* flags_file.c */

void flags_file_read(Origin origin, const char *path);

/* commands.c */

/* The paths in it start in the settings' folder. */
void commands_read_batch(Origin origin, const char *path);

void commands_read_database(Origin origin, const char *path);

#endif
