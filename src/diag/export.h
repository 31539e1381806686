/* Diagnostics as JSON, for programs to read. */
#ifndef GLSPV_DIAG_EXPORT_H
#define GLSPV_DIAG_EXPORT_H

#include "base/text.h"
#include "diag/diagnostics.h"
#include "source/source_map.h"

/* One array on one line, of errors and warnings that hold their notes. */
void diag_export_json(Text *out, const Diagnostics *diagnostics, SourceMap *sources);

/* One SARIF 2.1.0 log on one line. */
void diag_export_sarif(Text *out, const Diagnostics *diagnostics, SourceMap *sources,
                       const char *tool_version);

#endif
