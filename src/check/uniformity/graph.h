/* What each value and each point of control depends on, and from that, where it is uniform.
 *
 * A vertex is judged twice: by what its own function does, and with all that callers pass in. A
 * call's result takes the first, together with just those arguments that reach it. So a function
 * that is called with uniform and with divergent arguments spoils neither result. */
#ifndef GLSPV_CHECK_UNIFORMITY_GRAPH_H
#define GLSPV_CHECK_UNIFORMITY_GRAPH_H

#include "diag/diagnostics.h"

/* The largest group of invocations that agree. In a fragment shader a quad lies in one primitive.
 */
typedef enum Uniformity {
    UNIFORM_IN_DRAW,
    UNIFORM_IN_WORKGROUP,
    UNIFORM_IN_SUBGROUP,
    UNIFORM_IN_QUAD,
    DIVERGENT
} Uniformity;

/* 0 stands for whatever is uniform in the draw. */
typedef uint32_t VertexId;

/* What a note says of a vertex. */
typedef enum Role {
    ROLE_NONE,
    ROLE_SOURCE,
    ROLE_VARIABLE,
    ROLE_CONDITION,
    ROLE_EXIT,
    ROLE_CALL
} Role;

typedef enum EdgeKind {
    EDGE_WITHIN,   /* a function */
    EDGE_ARGUMENT, /* into a callee */
    EDGE_RESULT,   /* out of one */
    EDGE_GLOBAL    /* into a global variable, which any function may read */
} EdgeKind;

enum { BY_ITSELF, WITH_CALLERS };

typedef struct Vertex {
    const char *name;
    Location location;
    uint32_t first_edge;
    uint32_t parameters; /* a bit for each one of its function that reaches it */
    uint32_t causes[2];  /* twice the vertex that made it so, plus which of that one's judgements */
    uint8_t uniformity[2];
    uint8_t at_worst; /* a subgroup's sum is uniform there, whatever goes in */
    uint8_t role;
    bool may_vary; /* in a workgroup; a guess that is there before the graph is solved */
} Vertex;

typedef struct Edge {
    VertexId to;
    uint32_t next;
    EdgeKind kind;
} Edge;

typedef struct Graph {
    Arena *arena;
    VECTOR(Vertex) vertices;
    VECTOR(Edge) edges;
    Words work;
} Graph;

Graph graph_create(Arena *arena);
VertexId graph_add(Graph *graph, Role role, Location location, const char *name);
VertexId graph_add_source(Graph *graph, Uniformity uniformity, Location location, const char *name);
void graph_connect(Graph *graph, VertexId from, VertexId to, EdgeKind kind);

/* What depends on both. */
VertexId graph_join(Graph *graph, VertexId a, VertexId b);
/* What depends on `from`, and has a note of its own. */
VertexId graph_label(Graph *graph, VertexId from, Role role, Location location, const char *name);
VertexId graph_limit(Graph *graph, VertexId from, Uniformity at_worst);

/* Those from the last bit on share it. */
static inline uint32_t parameter_bit(uint32_t index)
{
    return 1U << (index < 31 ? index : 31);
}

/* Fills in `parameters`, once the function is complete. */
void graph_trace_parameter(Graph *graph, VertexId parameter, uint32_t index);

void graph_solve(Graph *graph);

static inline Uniformity graph_uniformity(const Graph *graph, VertexId vertex)
{
    return (Uniformity)graph->vertices.items[vertex].uniformity[WITH_CALLERS];
}

static inline bool graph_may_vary(const Graph *graph, VertexId vertex)
{
    return graph->vertices.items[vertex].may_vary;
}

/* Adds notes that lead from the vertex back to the value that differs. */
void graph_explain(const Graph *graph, VertexId vertex, Diagnostics *diagnostics);

#endif
