/* Puts the diagnostics of several passes in the order of the source, each once. */
#ifndef GLSPV_DIAG_ORDER_H
#define GLSPV_DIAG_ORDER_H

#include "diag/diagnostics.h"
#include "source/source_map.h"

/* A later pass has added the diagnostics from index `first_late` on. Moves each, with its notes,
 * ahead of the earlier ones that lie further down the same file. */
void diag_merge_by_position(Diagnostics *diagnostics, uint32_t first_late, SourceMap *sources);

/* Drops the warnings, with their notes, that `earlier` holds too. */
void diag_drop_repeated(Diagnostics *diagnostics, const Diagnostics *earlier, Arena *scratch);

#endif
