/* The call graph: the entry point, missing bodies, recursion, and what is never called. */
#include "link/link.h"

typedef enum Visit { UNVISITED, IN_PROGRESS, REACHED, UNREACHED } Visit;

typedef struct Frame {
    const Function *function;
    uint32_t next_call;
} Frame;

typedef struct CallGraph {
    Compilation *compilation;
    Stage stage;
    uint8_t *visits; /* by function index */
    VECTOR(Frame) stack;
    Visit outcome;     /* of the functions that the current search finishes */
    bool needs_bodies; /* of the functions that it meets */
} CallGraph;

static void enter(CallGraph *graph, const Function *function, Location call)
{
    if (graph->visits[function->index] != UNVISITED)
        return;
    if (graph->needs_bodies && !function->is_defined && !function->instruction) {
        diag_report(graph->compilation->diagnostics, call, DIAG_missing_function_body,
                    function->name->text, stage_name(graph->stage));
    }
    graph->visits[function->index] = IN_PROGRESS;
    VECTOR_PUSH(graph->compilation->arena, &graph->stack, (Frame){function, 0});
}

static void search(CallGraph *graph, const Function *root, Location location)
{
    enter(graph, root, location);
    while (graph->stack.count > 0) {
        Frame *frame = &VECTOR_LAST(&graph->stack);
        const Function *caller = frame->function;
        if (frame->next_call == caller->calls.count) {
            graph->visits[caller->index] = (uint8_t)graph->outcome;
            graph->stack.count--;
            continue;
        }
        const CallSite *call = &caller->calls.items[frame->next_call++];
        if (graph->visits[call->callee->index] == IN_PROGRESS) {
            diag_report(graph->compilation->diagnostics, call->location, DIAG_recursive_call,
                        call->callee->name->text, caller->name->text);
        }
        enter(graph, call->callee, call->location);
    }
}

static void drop_unreached(const CallGraph *graph, Unit *unit)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        Function *function = unit->functions.items[i];
        if (graph->visits[function->index] == REACHED)
            unit->functions.items[kept++] = function;
    }
    unit->functions.count = kept;
}

void link_calls(Compilation *compilation, Unit *unit, bool keep_uncalled)
{
    CallGraph graph = {.compilation = compilation,
                       .stage = unit->dialect.stage,
                       .visits =
                           ARENA_ARRAY(compilation->arena, uint8_t, compilation->function_count),
                       .outcome = REACHED,
                       .needs_bodies = true};
    if (unit->entry_point && unit->entry_point->is_defined) {
        search(&graph, unit->entry_point, NO_LOCATION);
    } else if (!unit->dialect.target.is_library) {
        diag_report(compilation->diagnostics, NO_LOCATION, DIAG_missing_entry_point,
                    stage_name(graph.stage));
    }
    for (uint32_t i = 0; i < unit->calls.count; i++)
        search(&graph, unit->calls.items[i].callee, unit->calls.items[i].location);

    /* Recursion is an error even where nothing leads to it. */
    graph.outcome = UNREACHED;
    graph.needs_bodies = keep_uncalled && dialect_makes_spirv(&unit->dialect);
    for (uint32_t i = 0; i < unit->functions.count; i++)
        search(&graph, unit->functions.items[i], NO_LOCATION);
    if (!keep_uncalled)
        drop_unreached(&graph, unit);
}
