/* The stretch of a file that a diagnostic is about. */
#ifndef GLSPV_DIAG_EXTENT_H
#define GLSPV_DIAG_EXTENT_H

#include "diag/diagnostics.h"
#include "source/source_map.h"

/* Counted as in a `SourcePlace`. The end is just past the last character. */
typedef struct Extent {
    int32_t start_line, end_line;
    uint32_t start_column, end_column;
} Extent;

/* Its range and the token at its location, which must not be NO_LOCATION. */
Extent extent_of_diagnostic(SourceMap *sources, const Diagnostic *diagnostic);

/* A range that ends in a macro's expansion takes in the whole call. */
Range extent_range_in_file(const SourceMap *sources, Range range);

/* The place just past a token, or past the call of the macro that gave it. NO_LOCATION if a
 * continued line leaves that in doubt. */
Location extent_end(SourceMap *sources, Location last);

/* The offset past the token that starts at offset `first` of the place's line. */
uint32_t extent_token_end(const SourcePlace *place, uint32_t first);

#endif
