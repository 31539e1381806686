#include "diag/order.h"

static bool lies_above(SourceMap *sources, Location a, Location b)
{
    return a != NO_LOCATION && b != NO_LOCATION &&
           source_file_location(sources, a) < source_file_location(sources, b) &&
           source_resolve(sources, a).file == source_resolve(sources, b).file;
}

void diag_merge_by_position(Diagnostics *diagnostics, uint32_t first_late, SourceMap *sources)
{
    uint32_t count = diagnostics->list.count;
    if (first_late == 0 || first_late == count)
        return;
    const Diagnostic *old =
        arena_copy(diagnostics->arena, diagnostics->list.items, count * sizeof *old);
    uint32_t early = 0;
    uint32_t late = first_late;
    for (uint32_t placed = 0; placed < count;) {
        bool takes_late =
            early == first_late ||
            (late < count && lies_above(sources, old[late].location, old[early].location));
        uint32_t *next = takes_late ? &late : &early;
        do
            diagnostics->list.items[placed++] = old[(*next)++];
        while (*next < count && old[*next].severity == SEVERITY_NOTE);
    }
}
