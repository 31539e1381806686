/* Finds a read of shared memory that needs another invocation's write, with no barrier between
 * them. Indices are compared by how they are computed, within one function. Where an invocation may
 * be reading an element of its own, nothing is said. */
#include "check/uniformity/analysis.h"

/* The latest writes to a variable are enough to tell what is an invocation's own. */
enum { MAX_WRITES_COMPARED = 8 };

void note_barrier(Analysis *a)
{
    a->last_barrier = a->accesses.count;
    summary_of(a, a->function)->has_barrier = true;
}

static bool may_be_own(const SharedAccess *write, const SharedAccess *read)
{
    if (!write->index.own_part)
        return !write->guard || write->guard == read->guard;
    return write->index.hash == read->index.hash ||
           (write->index.spans_range && write->index.own_part == read->index.own_part);
}

static bool is_in_other_arm(const Region *region, uint32_t access)
{
    for (; region; region = region->outer) {
        if (access >= region->hidden_from && access < region->hidden_until)
            return true;
    }
    return false;
}

/* Under one condition, as `if (i < half)`, reads mostly go where that condition lets nobody write.
 */
static bool shares_guard(const Region *region, uint32_t access, uint32_t guard)
{
    for (; region && guard; region = region->outer) {
        if (region->guard == guard && region->first_access <= access)
            return true;
    }
    return false;
}

/* In the next trip of a loop the read's offset has moved, so an equal index names another element.
 */
static const SharedAccess *find_race(const Analysis *a, const SharedAccess *read, bool is_next_trip)
{
    const Tracked *tracked = tracked_of(a, read->variable);
    const SharedAccess *racing = NULL;
    for (uint32_t i = tracked->writes.count, seen = 0; i-- > 0 && seen < MAX_WRITES_COMPARED;
         seen++) {
        uint32_t access = tracked->writes.items[i];
        const SharedAccess *write = &a->accesses.items[access];
        if (access < a->last_barrier)
            break;
        if (is_in_other_arm(a->region, access))
            continue;
        if (may_be_own(write, read) ||
            (!is_next_trip && shares_guard(a->region, access, write->guard)))
            return NULL;
        racing = racing ? racing : write;
    }
    return racing;
}

static void check_read(Analysis *a, const SharedAccess *read, bool is_next_trip)
{
    const SharedAccess *write = find_race(a, read, is_next_trip);
    if (!write)
        return;
    Diagnostics *diagnostics = a->compilation->diagnostics;
    const Name *name = read->variable->name;
    diag_report(diagnostics, read->location, DIAG_shared_memory_race,
                name ? name->text : "shared memory");
    diag_report(diagnostics, write->location, DIAG_racing_write,
                is_next_trip ? ", in the trip before" : "");
    /* One barrier would mend the reads that follow too. */
    tracked_of(a, read->variable)->writes.count = 0;
}

void note_shared_access(Analysis *a, const Variable *variable, Location location, Value index,
                        bool is_read)
{
    if (!diag_is_wanted(a->compilation->diagnostics, DIAG_shared_memory_race))
        return;
    SharedAccess access = {variable, location, index, a->region->guard, is_read};
    if (is_read)
        check_read(a, &access, false);
    else
        VECTOR_PUSH(a->arena, &tracked_of(a, variable)->writes, a->accesses.count);
    VECTOR_PUSH(a->arena, &a->accesses, access);
}

void check_next_trip(Analysis *a, const Region *loop)
{
    if (a->last_barrier > loop->first_access)
        return;
    for (uint32_t i = loop->first_access; i < a->accesses.count; i++) {
        const SharedAccess *read = &a->accesses.items[i];
        const Tracked *tracked = tracked_of(a, read->variable);
        uint32_t offset = read->index.offset;
        if (read->is_read && offset && a->variables[offset - 1].stepped_by == loop &&
            tracked->writes.count && VECTOR_LAST(&tracked->writes) >= loop->first_access)
            check_read(a, read, true);
    }
}
