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
    TERSE_GLSLANG,         /* ERROR: file:line: text */
    TERSE_GLSLANG_COLUMNS, /* ERROR: file:line:column: text */
    TERSE_GLSLC            /* file:line: error: text */
} TerseForm;

/* Appends a line for each error and warning, at the line that glslang gives. The programs that read
 * these forms know no notes, so a hint joins its message. There is no closing count of errors. */
void diag_render_terse(Text *out, const Diagnostics *diagnostics, SourceMap *sources,
                       TerseForm form);

/* The parts of such a line. False if it has no place. */
bool diag_terse_place(const Diagnostic *diagnostic, SourceMap *sources, SourcePlace *place);
void diag_append_terse_message(Text *out, const Diagnostics *diagnostics,
                               const Diagnostic *diagnostic, SourceMap *sources);

#endif
