/* Merges and thins out lists of diagnostics. */
#include "diag/order.h"

#include "base/hash_index.h"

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

static bool is_among(const Diagnostic *diagnostic, const Diagnostics *earlier,
                     const HashIndex *index)
{
    HashProbe probe = hash_index_probe(index, hash_mix(diagnostic->id, diagnostic->location));
    for (uint32_t entry; (entry = hash_index_next(index, &probe));) {
        const Diagnostic *other = &earlier->list.items[entry - 1];
        if (other->location == diagnostic->location &&
            strcmp(other->message, diagnostic->message) == 0)
            return true;
    }
    return false;
}

void diag_drop_repeated(Diagnostics *diagnostics, const Diagnostics *earlier, Arena *scratch)
{
    HashIndex index = {0};
    for (uint32_t i = 0; i < earlier->list.count; i++) {
        const Diagnostic *diagnostic = &earlier->list.items[i];
        if (diagnostic->severity == SEVERITY_WARNING)
            hash_index_insert(scratch, &index, hash_mix(diagnostic->id, diagnostic->location),
                              i + 1);
    }
    uint32_t count = 0;
    bool is_repeated = false;
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        if (diagnostic->severity != SEVERITY_NOTE)
            is_repeated =
                diagnostic->severity == SEVERITY_WARNING && is_among(diagnostic, earlier, &index);
        if (!is_repeated)
            diagnostics->list.items[count++] = *diagnostic;
    }
    diagnostics->list.count = count;
}
