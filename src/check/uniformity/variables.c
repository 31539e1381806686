/* Follows variables through the code. An assignment counts in full within its region. When that
 * ends, the variable also depends on what it held before, and on the condition. */
#include "check/uniformity/analysis.h"

typedef struct Saved {
    const Variable *variable;
    Tracked before;
} Saved;

/* One vertex stands for all that it ever holds, since any function may assign it. */
static bool is_global(const Variable *variable)
{
    return variable->qualifiers.storage == STORAGE_GLOBAL;
}

static VertexId vertex_of_global(Analysis *a, const Variable *variable)
{
    Value *value = &tracked_of(a, variable)->value;
    if (!value->vertex) {
        value->vertex = graph_add(&a->graph, ROLE_NONE, NO_LOCATION, NULL);
        value->hash = value->own_part = hash_mix(1, variable->index);
    }
    return value->vertex;
}

/* Whether a loop assigns it is not known before its end, so every variable that it names gets a
 * vertex for the start of a trip. */
static void enter_loops(Analysis *a, const Variable *variable, Region *loop)
{
    Tracked *tracked = tracked_of(a, variable);
    if (!loop || tracked->loop == loop)
        return;
    enter_loops(a, variable, loop->outer->loop);
    VECTOR_PUSH(a->arena, &loop->saved, (Saved){variable, *tracked});
    tracked->header = graph_add(&a->graph, ROLE_NONE, NO_LOCATION, NULL);
    graph_connect(&a->graph, tracked->value.vertex, tracked->header, EDGE_WITHIN);
    tracked->value.vertex = tracked->header;
    tracked->loop = loop;
}

Value read_variable(Analysis *a, const Variable *variable)
{
    if (is_global(variable))
        vertex_of_global(a, variable);
    else
        enter_loops(a, variable, a->region->loop);
    return tracked_of(a, variable)->value;
}

void start_variable(Analysis *a, const Variable *variable, Value value)
{
    *tracked_of(a, variable) =
        (Tracked){.value = value, .region = a->region, .loop = a->region->loop};
}

static void store(Analysis *a, const Variable *variable, Value value)
{
    Tracked *tracked = tracked_of(a, variable);
    Region *region = a->region;
    enter_loops(a, variable, region->loop);
    if (tracked->region != region && region->loop != region && region->outer)
        VECTOR_PUSH(a->arena, &region->saved, (Saved){variable, *tracked});
    if (tracked->header) {
        /* It reaches the next trip, though not for those who have skipped it. */
        graph_connect(&a->graph, value.vertex, tracked->header, EDGE_WITHIN);
        graph_connect(&a->graph, a->exits[EXIT_CONTINUE], tracked->header, EDGE_WITHIN);
        tracked->changed_in = region->loop;
    }
    tracked->value = value;
    tracked->region = region;
}

void assign_variable(Analysis *a, const Variable *variable, Value value, Location location)
{
    const char *name = variable->name ? variable->name->text : NULL;
    value.vertex =
        name ? graph_label(&a->graph, value.vertex, ROLE_VARIABLE, location, name) : value.vertex;
    if (!is_global(variable)) {
        store(a, variable, value);
        return;
    }
    graph_connect(&a->graph, value.vertex, vertex_of_global(a, variable), EDGE_GLOBAL);
    graph_connect(&a->graph, a->region->condition, vertex_of_global(a, variable), EDGE_GLOBAL);
}

static Region *open_region(Analysis *a)
{
    Region *region = ARENA_NEW(a->arena, Region);
    region->outer = a->region;
    region->loop = a->region->loop;
    region->guard = a->region->guard;
    region->first_access = a->accesses.count;
    return a->region = region;
}

Region *open_branch(Analysis *a, Value condition, Location location)
{
    Region *region = open_region(a);
    region->condition = graph_label(&a->graph, condition.vertex, ROLE_CONDITION, location, NULL);
    if (graph_may_vary(&a->graph, condition.vertex))
        region->guard = hash_mix(region->guard, condition.hash) | 1;
    a->flow = graph_join(&a->graph, region->condition, a->flow);
    return region;
}

void close_branch(Analysis *a)
{
    const Region *branch = a->region;
    a->region = branch->outer;
    for (uint32_t i = 0; i < branch->saved.count; i++) {
        const Saved *saved = &branch->saved.items[i];
        Tracked *tracked = tracked_of(a, saved->variable);
        Value merged = tracked->value;
        merged.vertex =
            graph_join(&a->graph, graph_join(&a->graph, merged.vertex, saved->before.value.vertex),
                       branch->condition);
        merged.hash = hash_mix(merged.hash, saved->before.value.hash);
        merged.spans_range = true;
        merged.is_agreed = false;
        tracked->value = saved->before.value;
        tracked->region = saved->before.region;
        store(a, saved->variable, merged);
    }
}

Region *open_loop(Analysis *a)
{
    Region *region = open_region(a);
    return region->loop = region;
}

void close_loop(Analysis *a, VertexId end)
{
    const Region *loop = a->region;
    a->region = loop->outer;
    for (uint32_t i = 0; i < loop->saved.count; i++) {
        const Saved *saved = &loop->saved.items[i];
        Tracked *tracked = tracked_of(a, saved->variable);
        bool is_changed = tracked->changed_in == loop;
        Value last = tracked->value;
        if (is_changed && !last.is_agreed)
            last.vertex = graph_join(&a->graph, tracked->header, end);
        *tracked = saved->before;
        if (is_changed) {
            store(a, saved->variable, last);
            tracked->stepped_by = loop;
        }
    }
}
