/* The command line of glspv-compare. */
#ifndef GLSPV_COMPARE_SETTINGS_H
#define GLSPV_COMPARE_SETTINGS_H

#include "glspv.h"
#include "support/string_array.h"
#include "support/text_buffer.h"

typedef struct Settings {
    bool wants_help, wants_version;
    const char *reference; /* NULL looks for one on PATH */
    TextBuffer glspv;      /* the command to compare with it */
    uint32_t thread_count; /* 0 is one for each core */
    StringArray shaders;
    StringArray flags; /* for both compilers */
    bool optimizes;    /* they do, so the bytes are not expected to agree */
    glspv_target target;
} Settings;

/* `argv` ends with NULL. False once it has complained. Either way, call `settings_destroy`. */
bool settings_read(Settings *settings, char *const *argv);
void settings_destroy(Settings *settings);

void settings_print_help(void);

/* An error of glspv-compare itself, as opposed to a finding. Prints a line on standard error, and
 * returns false for its caller to pass on. */
bool complain(const char *format, ...) PRINTF_LIKE(1);

#endif
