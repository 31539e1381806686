/* Finds a read of shared memory that needs another invocation's write, with no barrier between
 * them. Indices are compared by how they are computed. Where an invocation may be reading an
 * element of its own, nothing is said. */
#include "check/uniformity/analysis.h"

/* The latest writes to a variable are enough to tell what is an invocation's own. */
enum { MAX_WRITES_COMPARED = 8 };

/* What a call replays, at most, which keeps the analysis linear. */
enum { MAX_EXPOSURES = 16 };

void note_barrier(Analysis *a)
{
    Summary *summary = summary_of(a, a->function);
    a->last_barrier = a->accesses.count;
    if (!summary->has_barrier)
        a->first_barrier = a->last_barrier;
    summary->has_barrier = true;
}

Value add_index(Value element, Value index)
{
    if (!index.own_part)
        return element;
    index.hash = hash_mix(element.hash, index.hash);
    index.own_part = hash_mix(element.own_part, index.own_part) | 1;
    index.spans_range |= element.spans_range;
    return index;
}

static bool may_be_own(const SharedAccess *write, const SharedAccess *read)
{
    if (write->is_unknown)
        return true;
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

static void note_call(Diagnostics *diagnostics, const Expr *call)
{
    if (call)
        diag_report(diagnostics, call->location, DIAG_divergent_call, call->function->name->text);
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
    note_call(diagnostics, read->call);
    diag_report(diagnostics, write->location, DIAG_racing_write,
                is_next_trip ? ", in the trip before" : "");
    note_call(diagnostics, write->call);
    /* One barrier would mend the reads that follow too. */
    tracked_of(a, read->variable)->writes.count = 0;
}

static void add_access(Analysis *a, const SharedAccess *access)
{
    if (access->is_read)
        check_read(a, access, false);
    else
        VECTOR_PUSH(a->arena, &tracked_of(a, access->variable)->writes, a->accesses.count);
    VECTOR_PUSH(a->arena, &a->accesses, *access);
}

void note_shared_access(Analysis *a, const Place *place, bool is_read)
{
    if (!diag_is_wanted(a->compilation->diagnostics, DIAG_shared_memory_race))
        return;
    add_access(a, &(SharedAccess){.variable = place->root->variable,
                                  .location = place->root->location,
                                  .index = place->element,
                                  .indices = place->indices,
                                  .flow = a->flow,
                                  .guard = a->region->guard,
                                  .is_read = is_read});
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

/* Through calls */

static Exposure exposure_of(const Analysis *a, const SharedAccess *access)
{
    const Vertex *vertices = a->graph.vertices.items;
    const VertexId *parameters = summary_of(a, a->function)->parameters;
    bool has_fixed_index = !vertices[access->indices].parameters;
    Exposure exposure = {.access = *access};
    for (uint32_t i = 0; !has_fixed_index && i < a->function->signature.parameter_count; i++) {
        if (access->index.hash == add_index((Value){0}, value_of_parameter(parameters[i])).hash)
            exposure.parameter = i + 1;
    }
    exposure.access.is_unknown |=
        vertices[access->flow].parameters || !(has_fixed_index || exposure.parameter);
    return exposure;
}

static void expose_writes(Analysis *a, Summary *summary)
{
    for (uint32_t i = a->last_barrier; i < a->accesses.count; i++) {
        if (a->accesses.items[i].is_read)
            continue;
        /* Any that is left out may be a reader's own, and past a barrier none is compared. */
        if (summary->last_writes.count == MAX_EXPOSURES) {
            summary->has_barrier = true;
            summary->last_writes.count = 0;
            return;
        }
        VECTOR_PUSH(a->arena, &summary->last_writes, exposure_of(a, &a->accesses.items[i]));
    }
}

/* What `shares_guard` says, for the next call of the same function. */
static bool is_written_under(const Summary *summary, uint32_t guard)
{
    for (uint32_t i = 0; guard && i < summary->last_writes.count; i++) {
        if (summary->last_writes.items[i].access.guard == guard)
            return true;
    }
    return false;
}

void expose_accesses(Analysis *a, uint32_t first)
{
    Summary *summary = summary_of(a, a->function);
    uint32_t end = summary->has_barrier ? a->first_barrier : a->accesses.count;
    expose_writes(a, summary);
    /* From the first write on, a read may be of what the function has written itself. */
    for (uint32_t i = first; i < end && i < first + MAX_EXPOSURES && a->accesses.items[i].is_read;
         i++) {
        if (!is_written_under(summary, a->accesses.items[i].guard))
            VECTOR_PUSH(a->arena, &summary->first_reads, exposure_of(a, &a->accesses.items[i]));
    }
}

static void replay(Analysis *a, const Exposure *exposure, const Expr *call,
                   const Argument *arguments)
{
    SharedAccess access = exposure->access;
    access.call = call;
    access.flow = a->flow;
    access.indices = 0;
    if (exposure->parameter) {
        Value index = arguments[exposure->parameter - 1].value;
        access.index = add_index((Value){0}, index);
        access.indices = index.vertex;
    }
    /* The hashes of two guards do not make that of the one within the other. */
    access.is_unknown |= access.guard && a->region->guard;
    access.guard = access.guard ? access.guard : a->region->guard;
    if (!(access.is_read && access.is_unknown))
        add_access(a, &access);
}

void replay_accesses(Analysis *a, const Expr *call, const Argument *arguments)
{
    const Summary *callee = summary_of(a, call->function);
    for (uint32_t i = 0; i < callee->first_reads.count; i++)
        replay(a, &callee->first_reads.items[i], call, arguments);
    if (callee->has_barrier)
        note_barrier(a);
    for (uint32_t i = 0; i < callee->last_writes.count; i++)
        replay(a, &callee->last_writes.items[i], call, arguments);
}
