/* The rows of `catalogue.def`. */
#ifndef GLSPV_DIAG_CATALOGUE_H
#define GLSPV_DIAG_CATALOGUE_H

#include "diag/diagnostics.h"

/* Those of warnings come last, from the one most readily given. */
typedef enum RowKind {
    ROW_ERROR,
    ROW_NOTE,
    ROW_FORBIDDEN,
    ROW_WARNING,
    ROW_ADVICE,
    ROW_LINT,
    ROW_OPT_IN
} RowKind;

RowKind catalogue_kind(DiagnosticId id);

Severity catalogue_severity(DiagnosticId id);

/* With underscores, as in the row. */
const char *catalogue_name(DiagnosticId id);

const char *catalogue_format(DiagnosticId id);

/* What a name after -W stands for: one warning, a group, or all. */
typedef struct Selection {
    enum { SELECTS_NONE, SELECTS_ONE, SELECTS_PORTABILITY, SELECTS_ALL } scope;
    DiagnosticId id;
} Selection;

/* The name has dashes. */
Selection catalogue_select(const char *name);

/* The first selected id that is `from` or above, or DIAGNOSTIC_COUNT. "all" turns every warning
 * off, but leaves out the OPT_IN rows when it turns them on. */
DiagnosticId catalogue_next(Selection selection, DiagnosticId from, bool turns_on);

#endif
