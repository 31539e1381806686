/* Walks each function once, callees first, and follows which invocations reach each statement. */
#include "check/uniformity/uniformity.h"

#include "check/uniformity/analysis.h"

static void analyse_list(Analysis *a, const Stmt *list);

/* Statements */

typedef struct Flow {
    VertexId flow;
    VertexId exits[EXIT_KIND_COUNT];
} Flow;

static Flow flow_of(const Analysis *a)
{
    return (Flow){a->flow, {a->exits[EXIT_BREAK], a->exits[EXIT_CONTINUE], a->exits[EXIT_RETURN]}};
}

/* After a construct the invocations are together again, but for those that have left it for good.
 */
static void reconverge(Analysis *a, const Flow *before)
{
    a->flow = before->flow;
    for (int kind = 0; kind < EXIT_KIND_COUNT; kind++) {
        if (a->exits[kind] != before->exits[kind])
            a->flow = graph_join(&a->graph, a->exits[kind], a->flow);
    }
}

static void analyse_arm(Analysis *a, const Stmt *arm, Value condition, Location location,
                        uint32_t first_access)
{
    VertexId flow = a->flow;
    Region *region = open_branch(a, condition, location);
    VertexId narrowed = a->flow;
    region->hidden_from = first_access;
    region->hidden_until = a->accesses.count;
    analyse_list(a, arm);
    close_branch(a);
    /* The next condition of a chain is tested only by those who come this far. */
    a->flow = condition.vertex ? narrowed : flow;
}

static NOT_INLINED void analyse_if(Analysis *a, const Stmt *stmt)
{
    Flow before = flow_of(a);
    Value tested = {0};
    Location location = NO_LOCATION;
    uint32_t first_access = UINT32_MAX;
    for (; stmt && stmt->kind == STMT_IF && (!location || !stmt->next); stmt = stmt->otherwise) {
        Value condition = analyse_expression(a, stmt->expr);
        first_access = location ? first_access : a->accesses.count;
        location = stmt->expr->location;
        tested.vertex = graph_join(&a->graph, condition.vertex, tested.vertex);
        tested.hash = hash_mix(tested.hash, condition.hash);
        analyse_arm(a, stmt->body, tested, location, first_access);
    }
    tested.hash++;
    if (stmt)
        analyse_arm(a, stmt, tested, location, first_access);
    reconverge(a, &before);
}

static void analyse_statement(Analysis *a, const Stmt *stmt);

static NOT_INLINED void analyse_switch(Analysis *a, const Stmt *stmt)
{
    Value selector = analyse_expression(a, stmt->expr);
    Flow before = flow_of(a);
    uint32_t first_access = a->accesses.count;
    for (const Stmt *next = stmt->body; next;) {
        a->flow = before.flow;
        a->exits[EXIT_BREAK] = before.exits[EXIT_BREAK];
        selector.hash++;
        Region *region = open_branch(a, selector, stmt->expr->location);
        region->hidden_from = first_access;
        region->hidden_until = a->accesses.count;
        do {
            analyse_statement(a, next);
            next = next->next;
        } while (next && next->kind != STMT_CASE);
        close_branch(a);
    }
    a->exits[EXIT_BREAK] = before.exits[EXIT_BREAK];
    reconverge(a, &before);
}

static VertexId analyse_test(Analysis *a, const Expr *test)
{
    if (!test)
        return 0;
    return graph_label(&a->graph, analyse_expression(a, test).vertex, ROLE_CONDITION,
                       test->location, NULL);
}

static NOT_INLINED void analyse_loop(Analysis *a, const Stmt *stmt)
{
    Graph *graph = &a->graph;
    Flow before = flow_of(a);
    const Region *loop = open_loop(a);
    /* From the second trip on, those are missing who have left in any way but `continue`. */
    VertexId trip = a->flow = graph_label(graph, a->flow, ROLE_NONE, NO_LOCATION, NULL);
    a->exits[EXIT_BREAK] = a->exits[EXIT_CONTINUE] = 0;
    VertexId test = stmt->kind == STMT_LOOP ? analyse_test(a, stmt->expr) : 0;
    analyse_list(a, stmt->body);
    a->flow = trip;
    a->exits[EXIT_CONTINUE] = 0;
    if (stmt->kind == STMT_DO_LOOP)
        test = analyse_test(a, stmt->expr);
    else if (stmt->step)
        analyse_expression(a, stmt->step);
    VertexId end = graph_join(graph, test, a->exits[EXIT_BREAK]);
    graph_connect(graph, end, trip, EDGE_WITHIN);
    if (a->exits[EXIT_RETURN] != before.exits[EXIT_RETURN])
        graph_connect(graph, a->exits[EXIT_RETURN], trip, EDGE_WITHIN);
    a->exits[EXIT_BREAK] = before.exits[EXIT_BREAK];
    a->exits[EXIT_CONTINUE] = before.exits[EXIT_CONTINUE];
    close_loop(a, end);
    check_next_trip(a, loop);
    reconverge(a, &before);
}

static void hand_back_outputs(Analysis *a)
{
    const Function *function = a->function;
    VertexId *outputs = summary_of(a, function)->outputs;
    for (uint32_t i = 0; i < function->signature.parameter_count; i++) {
        if (function->signature.parameters[i].direction & DIRECTION_OUT) {
            VertexId last = read_variable(a, function->parameters[i]).vertex;
            outputs[i] = graph_join(&a->graph, outputs[i], graph_join(&a->graph, last, a->flow));
        }
    }
}

static void analyse_return(Analysis *a, const Stmt *stmt)
{
    Summary *summary = summary_of(a, a->function);
    if (stmt->expr) {
        VertexId value = analyse_expression(a, stmt->expr).vertex;
        summary->result =
            graph_join(&a->graph, summary->result, graph_join(&a->graph, value, a->flow));
    }
    hand_back_outputs(a);
    note_exit(a, EXIT_RETURN, stmt->location, "return");
}

/* A demoted invocation goes on as a helper, and derivatives still see it. */
static bool discard_ends_invocation(const Unit *unit)
{
    return unit->dialect.target.spirv_version < SPIRV_1_6 ||
           unit->dialect.target.discard_terminates;
}

static void analyse_statement(Analysis *a, const Stmt *stmt)
{
    switch (stmt->kind) {
    case STMT_DECLARATION:
        if (stmt->variable->qualifiers.storage != STORAGE_GLOBAL)
            start_variable(a, stmt->variable, (Value){0});
        if (stmt->expr)
            analyse_expression(a, stmt->expr);
        break;
    case STMT_EXPRESSION: analyse_expression(a, stmt->expr); break;
    case STMT_BLOCK: analyse_list(a, stmt->body); break;
    case STMT_IF: analyse_if(a, stmt); break;
    case STMT_SWITCH: analyse_switch(a, stmt); break;
    case STMT_LOOP:
    case STMT_DO_LOOP: analyse_loop(a, stmt); break;
    case STMT_BREAK: note_exit(a, EXIT_BREAK, stmt->location, "break"); break;
    case STMT_CONTINUE: note_exit(a, EXIT_CONTINUE, stmt->location, "continue"); break;
    case STMT_RETURN: analyse_return(a, stmt); break;
    case STMT_DISCARD:
    case STMT_TERMINATE_INVOCATION:
        if (stmt->kind != STMT_DISCARD || discard_ends_invocation(a->unit))
            note_death(a,
                       graph_label(&a->graph, a->flow, ROLE_EXIT, stmt->location,
                                   stmt->kind == STMT_DISCARD ? "discard" : "terminateInvocation"));
        break;
    default: break;
    }
}

static void analyse_list(Analysis *a, const Stmt *list)
{
    for (; list; list = list->next)
        analyse_statement(a, list);
}

/* Functions */

static void analyse_function(Analysis *a, const Function *function)
{
    Graph *graph = &a->graph;
    Summary *summary = summary_of(a, function);
    uint32_t count = function->signature.parameter_count;
    a->function = function;
    a->region = ARENA_NEW(a->arena, Region);
    a->flow = summary->flow = graph_add(graph, ROLE_NONE, NO_LOCATION, NULL);
    memset(a->exits, 0, sizeof a->exits);
    uint32_t first_access = a->last_barrier = a->accesses.count;
    summary->parameters = ARENA_ARRAY(a->arena, VertexId, 2 * (size_t)count);
    summary->outputs = summary->parameters + count;
    for (uint32_t i = 0; i < count; i++) {
        VertexId parameter = summary->parameters[i] =
            graph_add(graph, ROLE_NONE, NO_LOCATION, NULL);
        graph->vertices.items[parameter].may_vary = true;
        start_variable(a, function->parameters[i], value_of_parameter(parameter));
    }
    if (function == a->unit->entry_point)
        analyse_list(a, a->unit->initializers.first);
    analyse_list(a, function->body);
    hand_back_outputs(a);
    for (uint32_t i = 0; i < count; i++)
        graph_trace_parameter(graph, summary->parameters[i], i);
    expose_accesses(a, first_access);
    summary->is_complete = true;
}

typedef struct Visit {
    const Function *function;
    uint32_t next_call;
} Visit;

/* Chains of calls have no limit, so this keeps its own stack. */
static void analyse_with_callees(Analysis *a, const Function *first)
{
    VECTOR(Visit) visits = {0};
    for (const Function *next = first; next || visits.count;) {
        if (next && next->is_defined && !summary_of(a, next)->is_entered) {
            summary_of(a, next)->is_entered = true;
            VECTOR_PUSH(a->arena, &visits, (Visit){next, 0});
        }
        next = NULL;
        if (!visits.count)
            return;
        Visit *visit = &VECTOR_LAST(&visits);
        if (visit->next_call < visit->function->calls.count)
            next = visit->function->calls.items[visit->next_call++].callee;
        else
            analyse_function(a, VECTOR_POP(&visits).function);
    }
}

/* Of several hazards in a row that have one cause, the first is enough to find it. */
static void report_hazards(Analysis *a)
{
    Diagnostics *diagnostics = a->compilation->diagnostics;
    const Hazard *last = NULL;
    for (const Hazard *hazard = a->hazards.items; hazard < a->hazards.items + a->hazards.count;
         hazard++) {
        if (graph_uniformity(&a->graph, hazard->vertex) <= hazard->needs ||
            (last && last->vertex == hazard->vertex && last->name == hazard->name))
            continue;
        diag_report(diagnostics, hazard->location, (int)hazard->warning, hazard->name);
        graph_explain(&a->graph, hazard->vertex, diagnostics);
        last = hazard;
    }
}

static bool is_any_wanted(const Diagnostics *diagnostics)
{
    return diag_is_wanted(diagnostics, DIAG_divergent_derivative) ||
           diag_is_wanted(diagnostics, DIAG_divergent_barrier) ||
           diag_is_wanted(diagnostics, DIAG_divergent_descriptor_index) ||
           diag_is_wanted(diagnostics, DIAG_shared_memory_race);
}

void check_uniformity(Compilation *compilation, const Unit *unit)
{
    if (!unit->entry_point || !is_any_wanted(compilation->diagnostics))
        return;
    Arena *arena = compilation->arena;
    Analysis a = {
        .compilation = compilation,
        .arena = arena,
        .unit = unit,
        .graph = graph_create(arena),
        .variables =
            ARENA_ARRAY(arena, Tracked, compilation->variable_count - unit->first_variable_index),
        .summaries =
            ARENA_ARRAY(arena, Summary, compilation->function_count - unit->first_function_index),
    };
    for (uint32_t i = 0; i < unit->calls.count; i++)
        analyse_with_callees(&a, unit->calls.items[i].callee);
    analyse_with_callees(&a, unit->entry_point);
    if (!a.hazards.count)
        return;
    graph_solve(&a.graph);
    report_hazards(&a);
}
