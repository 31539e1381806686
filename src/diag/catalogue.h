/* The rows of `catalogue.def`. */
#ifndef GLSPV_DIAG_CATALOGUE_H
#define GLSPV_DIAG_CATALOGUE_H

#include "diag/diagnostics.h"

Severity catalogue_severity(DiagnosticId id);

/* Whether it is a warning that is an error by default. */
bool catalogue_is_forbidden(DiagnosticId id);

/* With underscores, as in the row. */
const char *catalogue_name(DiagnosticId id);

const char *catalogue_format(DiagnosticId id);

#endif
