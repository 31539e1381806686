/* Turns diagnostics into text. */
#ifndef GLSPV_DIAG_RENDER_H
#define GLSPV_DIAG_RENDER_H

#include "base/text.h"
#include "diag/diagnostics.h"
#include "source/source_map.h"

/* The stable name, such as "undeclared-name", made in `arena`. */
const char *diag_name(Arena *arena, DiagnosticId id);

/* Appends each as "file:line:column: error: text", with its source line, a caret, the chain of
 * includes and the macros it came through. `color` adds ANSI escape codes. */
void diag_render_rich(Text *out, const Diagnostics *diagnostics, SourceMap *sources, bool color);

typedef enum TerseForm {
    TERSE_GLSLANG, /* ERROR: file:line: text */
    TERSE_GLSLC    /* file:line: error: text */
} TerseForm;

/* Appends a line for each error and warning. Notes are left out, as the programs that read these
 * forms know none. There is no closing count of errors. */
void diag_render_terse(Text *out, const Diagnostics *diagnostics, SourceMap *sources,
                       TerseForm form);

#endif
