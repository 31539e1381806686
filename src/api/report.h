/* A compile's diagnostics, as the caller sees them. */
#ifndef GLSPV_API_REPORT_H
#define GLSPV_API_REPORT_H

#include "api/context.h"

/* Applies the options that concern diagnostics. Returns what is wrong with them, or NULL. */
const char *report_configure(Diagnostics *diagnostics, const glspv_options *options);

/* Resolves names and places now, so that reading a diagnostic cannot fail. */
void report_publish(Results *results);

#endif
