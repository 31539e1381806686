/* Builds and searches the graph of what depends on what. */
#include "check/uniformity/graph.h"

Graph graph_create(Arena *arena)
{
    Graph graph = {.arena = arena};
    VECTOR_RESERVE(arena, &graph.vertices, 64);
    VECTOR_RESERVE(arena, &graph.edges, 128);
    graph_add(&graph, ROLE_NONE, NO_LOCATION, NULL);
    VECTOR_PUSH(arena, &graph.edges, (Edge){0});
    return graph;
}

VertexId graph_add(Graph *graph, Role role, Location location, const char *name)
{
    *VECTOR_NEXT(graph->arena, &graph->vertices) =
        (Vertex){.name = name, .location = location, .at_worst = DIVERGENT, .role = (uint8_t)role};
    return graph->vertices.count++;
}

VertexId graph_add_source(Graph *graph, Uniformity uniformity, Location location, const char *name)
{
    if (uniformity == UNIFORM_IN_DRAW)
        return 0;
    VertexId id = graph_add(graph, ROLE_SOURCE, location, name);
    Vertex *source = &graph->vertices.items[id];
    source->uniformity[BY_ITSELF] = source->uniformity[WITH_CALLERS] = (uint8_t)uniformity;
    source->may_vary = uniformity > UNIFORM_IN_WORKGROUP;
    return id;
}

void graph_connect(Graph *graph, VertexId from, VertexId to, EdgeKind kind)
{
    if (!from || from == to)
        return;
    Vertex *vertices = graph->vertices.items;
    VECTOR_PUSH(graph->arena, &graph->edges, (Edge){to, vertices[from].first_edge, kind});
    vertices[from].first_edge = graph->edges.count - 1;
    vertices[to].may_vary |= vertices[from].may_vary;
}

VertexId graph_join(Graph *graph, VertexId a, VertexId b)
{
    if (!a || !b || a == b)
        return a ? a : b;
    VertexId both = graph_label(graph, a, ROLE_NONE, NO_LOCATION, NULL);
    graph_connect(graph, b, both, EDGE_WITHIN);
    return both;
}

VertexId graph_label(Graph *graph, VertexId from, Role role, Location location, const char *name)
{
    if (!from)
        return 0;
    VertexId label = graph_add(graph, role, location, name);
    graph_connect(graph, from, label, EDGE_WITHIN);
    return label;
}

VertexId graph_limit(Graph *graph, VertexId from, Uniformity at_worst)
{
    VertexId limited = graph_label(graph, from, ROLE_NONE, NO_LOCATION, NULL);
    if (limited) {
        graph->vertices.items[limited].at_worst = (uint8_t)at_worst;
        graph->vertices.items[limited].may_vary &= at_worst > UNIFORM_IN_WORKGROUP;
    }
    return limited;
}

/* It stops at a limit, which a call could not pass on. That errs towards silence. */
void graph_trace_parameter(Graph *graph, VertexId parameter, uint32_t index)
{
    uint32_t bit = parameter_bit(index);
    VECTOR_PUSH(graph->arena, &graph->work, parameter);
    while (graph->work.count) {
        Vertex *vertex = &graph->vertices.items[VECTOR_POP(&graph->work)];
        if ((vertex->parameters & bit) || vertex->at_worst != DIVERGENT)
            continue;
        vertex->parameters |= bit;
        for (uint32_t i = vertex->first_edge; i; i = graph->edges.items[i].next) {
            if (graph->edges.items[i].kind == EDGE_WITHIN)
                VECTOR_PUSH(graph->arena, &graph->work, graph->edges.items[i].to);
        }
    }
}

static void worsen(Graph *graph, VertexId to, uint32_t judgement, uint32_t cause)
{
    Vertex *vertex = &graph->vertices.items[to];
    uint8_t uniformity = graph->vertices.items[cause / 2].uniformity[cause % 2];
    if (uniformity > vertex->at_worst)
        uniformity = vertex->at_worst;
    if (uniformity <= vertex->uniformity[judgement])
        return;
    for (; judgement <= WITH_CALLERS && vertex->uniformity[judgement] < uniformity; judgement++) {
        vertex->uniformity[judgement] = uniformity;
        vertex->causes[judgement] = cause;
    }
    VECTOR_PUSH(graph->arena, &graph->work, to);
}

/* Breadth first, so that the notes take a short way. A vertex worsens at most eight times. */
void graph_solve(Graph *graph)
{
    for (VertexId id = 1; id < graph->vertices.count; id++) {
        if (graph->vertices.items[id].role == ROLE_SOURCE)
            VECTOR_PUSH(graph->arena, &graph->work, id);
    }
    for (uint32_t next = 0; next < graph->work.count; next++) {
        VertexId from = graph->work.items[next];
        for (uint32_t i = graph->vertices.items[from].first_edge; i;
             i = graph->edges.items[i].next) {
            Edge edge = graph->edges.items[i];
            if (edge.kind == EDGE_WITHIN || edge.kind == EDGE_RESULT)
                worsen(graph, edge.to, BY_ITSELF, 2 * from + BY_ITSELF);
            if (edge.kind != EDGE_RESULT)
                worsen(graph, edge.to, edge.kind == EDGE_GLOBAL ? BY_ITSELF : WITH_CALLERS,
                       2 * from + WITH_CALLERS);
        }
    }
}

static const char *differing_group(const Vertex *source)
{
    switch (source->uniformity[BY_ITSELF]) {
    case UNIFORM_IN_SUBGROUP: return "subgroups";
    case UNIFORM_IN_QUAD: return "the primitives or quads of a subgroup";
    default: return "invocations";
    }
}

static void add_note(const Vertex *vertex, Diagnostics *diagnostics)
{
    static const uint16_t notes[] = {[ROLE_VARIABLE] = DIAG_divergent_assignment,
                                     [ROLE_CONDITION] = DIAG_divergent_condition,
                                     [ROLE_EXIT] = DIAG_divergent_exit,
                                     [ROLE_CALL] = DIAG_divergent_call};
    if (vertex->role == ROLE_SOURCE)
        diag_report(diagnostics, vertex->location, DIAG_divergent_source, vertex->name,
                    differing_group(vertex));
    else
        diag_report(diagnostics, vertex->location, notes[vertex->role], vertex->name);
}

void graph_explain(const Graph *graph, VertexId vertex, Diagnostics *diagnostics)
{
    enum { MAX_NOTES = 5, MAX_STEPS = 1000 };
    uint32_t note_count = 0, step = 0;
    const Vertex *noted = NULL;
    for (uint32_t at = 2 * vertex + WITH_CALLERS; at > 1 && step < MAX_STEPS; step++) {
        const Vertex *next = &graph->vertices.items[at / 2];
        bool is_new = !noted || noted->role != next->role || noted->name != next->name;
        if (next->role == ROLE_SOURCE ||
            (next->role != ROLE_NONE && is_new && note_count++ < MAX_NOTES))
            add_note(noted = next, diagnostics);
        at = next->causes[at % 2];
    }
}
