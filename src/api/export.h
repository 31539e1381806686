/* Diagnostics as documents, for programs to read. */
#ifndef GLSPV_API_EXPORT_H
#define GLSPV_API_EXPORT_H

#include "base/text.h"
#include "glspv.h"

/* A note belongs to the error or warning before it. */
typedef struct DiagnosticList {
    const glspv_diagnostic *items;
    size_t count;
} DiagnosticList;

/* How many notes follow the diagnostic at `index`. */
static inline size_t export_note_count(DiagnosticList list, size_t index)
{
    size_t end = index + 1;
    while (end < list.count && list.items[end].severity == GLSPV_SEVERITY_NOTE)
        end++;
    return end - index - 1;
}

static inline const char *export_severity(const glspv_diagnostic *diagnostic)
{
    return diagnostic->severity == GLSPV_SEVERITY_ERROR     ? "error"
           : diagnostic->severity == GLSPV_SEVERITY_WARNING ? "warning"
                                                            : "note";
}

/* One array on one line, of errors and warnings that hold their notes. */
void export_json(Text *out, DiagnosticList list);

/* One SARIF 2.1.0 log on one line, with all that GitHub's code scanning requires. */
void export_sarif(Text *out, DiagnosticList list);

#endif
