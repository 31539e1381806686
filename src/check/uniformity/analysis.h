/* The state of the walk that builds the graph.
 *
 *   uniformity.c   functions and their calls, statements, and the warnings
 *   expressions.c  what each expression depends on
 *   variables.c    what each variable holds, through branches and loops
 *   sources.c      where divergence comes from: inputs and built-ins
 *   races.c        shared memory */
#ifndef GLSPV_CHECK_UNIFORMITY_ANALYSIS_H
#define GLSPV_CHECK_UNIFORMITY_ANALYSIS_H

#include "ast/unit.h"
#include "check/uniformity/graph.h"

/* What is known of a value. The rest serves to tell whose element of shared memory an index names.
 */
typedef struct Value {
    VertexId vertex;
    uint32_t hash;     /* the same for values that are computed alike */
    uint32_t own_part; /* likewise, of just those terms of a sum that vary between invocations */
    uint32_t offset;   /* the slot plus one of a variable that is added to those */
    bool is_agreed;    /* it is the extreme of what the workgroup has put in shared memory */
    bool spans_range;  /* it may be one of several elements that an invocation has */
} Value;

/* A chain of accesses, taken apart. */
typedef struct Place {
    const Expr *root;
    const Expr *first_selection;
    VertexId indices;
    Value element; /* the indices that may vary between invocations */
    uint32_t hash; /* of the whole chain */
    bool is_behind_reference;
} Place;

typedef struct Argument {
    Place place;
    Value value;
} Argument;

/* A branch, or the body of a loop. */
typedef struct Region {
    struct Region *outer;
    struct Region *loop; /* the innermost, which may be itself */
    VertexId condition;
    uint32_t guard; /* a hash of the conditions around it that may vary; 0 without one */
    VECTOR(struct Saved) saved;
    uint32_t first_access;              /* in `Analysis.accesses` */
    uint32_t hidden_from, hidden_until; /* the accesses of the other arms of its `if` */
} Region;

typedef struct Tracked {
    Value value;
    const Region *region;     /* in which it was last assigned */
    const Region *loop;       /* for which `header` stands */
    VertexId header;          /* what it holds at the start of each trip */
    const Region *changed_in; /* the last open loop that has assigned it */
    const Region *stepped_by; /* the last that has ended and assigned it */
    VECTOR(uint32_t) writes;  /* to shared memory, since the last barrier */
} Tracked;

typedef struct SharedAccess {
    const Variable *variable;
    Location location;
    Value index;            /* as `add_index` gives it */
    VertexId indices, flow; /* what decides the element, and who comes here */
    uint32_t guard;
    const Expr *call; /* NULL if the function makes it itself */
    bool is_read;
    bool is_unknown; /* arguments decide it, in a way that is not followed */
} SharedAccess;

/* An access that no barrier in its function parts from those of a caller. */
typedef struct Exposure {
    SharedAccess access;
    uint32_t parameter; /* plus one, if that is its index */
} Exposure;

/* What a call of a function gives back, as vertices of its body. */
typedef struct Summary {
    bool is_entered, is_complete, has_barrier;
    VertexId flow, result, death;
    VertexId *parameters, *outputs;
    VECTOR(Exposure) first_reads, last_writes;
} Summary;

typedef enum ExitKind { EXIT_BREAK, EXIT_CONTINUE, EXIT_RETURN, EXIT_KIND_COUNT } ExitKind;

/* Something that is wrong if its vertex is less uniform than it needs. */
typedef struct Hazard {
    DiagnosticId warning;
    VertexId vertex;
    Uniformity needs;
    Location location;
    const char *name;
} Hazard;

typedef struct Analysis {
    Compilation *compilation;
    Arena *arena;
    const Unit *unit;
    Graph graph;
    Tracked *variables; /* by slot */
    Summary *summaries; /* by slot */
    VECTOR(Hazard) hazards;
    VECTOR(const Expr *) chain; /* the operations whose left operands are being walked */

    const Function *function;
    Region *region;
    VertexId flow;                   /* which invocations are here */
    VertexId exits[EXIT_KIND_COUNT]; /* which have left, each way */
    bool is_marked;                  /* inside nonuniformEXT() */

    VECTOR(SharedAccess) accesses;
    uint32_t first_barrier, last_barrier; /* in this function: how many of those came before it */
} Analysis;

static inline Summary *summary_of(const Analysis *a, const Function *function)
{
    return &a->summaries[unit_function_slot(a->unit, function)];
}

static inline Tracked *tracked_of(const Analysis *a, const Variable *variable)
{
    return &a->variables[unit_variable_slot(a->unit, variable)];
}

static inline Value value_of_parameter(VertexId parameter)
{
    uint32_t hash = hash_mix(3, parameter) | 1;
    return (Value){.vertex = parameter, .hash = hash, .own_part = hash};
}

/* expressions.c */

Value analyse_expression(Analysis *a, const Expr *expr);
/* Some invocations leave here. */
void note_exit(Analysis *a, ExitKind kind, Location location, const char *keyword);
void note_death(Analysis *a, VertexId flow);

/* variables.c */

Value read_variable(Analysis *a, const Variable *variable);
void start_variable(Analysis *a, const Variable *variable, Value value);
void assign_variable(Analysis *a, const Variable *variable, Value value, Location location);

/* Code that runs if `condition` says so. It narrows `flow`, which the caller puts back. */
Region *open_branch(Analysis *a, Value condition, Location location);
void close_branch(Analysis *a);
Region *open_loop(Analysis *a);
/* `end` decides after which trip an invocation leaves. */
void close_loop(Analysis *a, VertexId end);

/* sources.c */

/* Of a variable that the shader does not compute; `component` may be UINT32_MAX for all. */
Uniformity uniformity_of_input(const Unit *unit, const Variable *variable, uint32_t component);

typedef enum Behaviour {
    FOLLOWS_ARGUMENTS,
    DIVERGES,
    AGREES_IN_SUBGROUP, /* whatever its first argument is */
    AGREES_IN_QUAD,
    TAKES_DERIVATIVE,
    WAITS_FOR_WORKGROUP,
    WAITS_FOR_SUBGROUP
} Behaviour;

Behaviour behaviour_of_builtin(const Expr *call);

/* races.c */

/* Whose element a chain of indices names. Only those count that may vary between invocations. */
Value add_index(Value element, Value index);
void note_shared_access(Analysis *a, const Place *place, bool is_read);
void note_barrier(Analysis *a);
/* Holds the reads at the start of a loop that has just been closed against the writes at its end.
 */
void check_next_trip(Analysis *a, const Region *loop);
/* At the end of a function, whose accesses start at `first`. */
void expose_accesses(Analysis *a, uint32_t first);
/* Makes what a callee exposes, and its barriers, part of this function. */
void replay_accesses(Analysis *a, const Expr *call, const Argument *arguments);

#endif
