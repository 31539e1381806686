/* A compile's diagnostics, as the caller sees them. */
#ifndef GLSPV_API_REPORT_H
#define GLSPV_API_REPORT_H

#include "api/context.h"

/* Drops warnings and their notes, but for those that the shader asked for. */
void report_suppress_warnings(Diagnostics *diagnostics);

/* Resolves names and places now, so that reading a diagnostic cannot fail. */
void report_publish(Results *results);

#endif
