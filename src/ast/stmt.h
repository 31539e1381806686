/* Statements. Lists are linked through `next`; an `else if` chain is linked through `otherwise`,
 * has no limit, and is walked in a loop. */
#ifndef GLSPV_AST_STMT_H
#define GLSPV_AST_STMT_H

#include "ast/expr.h"

typedef struct Stmt Stmt;

typedef enum StmtKind {
    STMT_EXPRESSION,  /* expr */
    STMT_DECLARATION, /* variable, and expr if an assignment initializes it */
    STMT_BLOCK,       /* body */
    STMT_IF,          /* expr, body, otherwise */
    STMT_SWITCH,      /* expr, body: a list that holds the labels */
    STMT_CASE,        /* expr, a folded constant; NULL for `default` */
    STMT_LOOP,        /* expr (the test), body, step; a `for` follows its first part in a block */
    STMT_DO_LOOP,     /* expr, body */
    STMT_BREAK,
    STMT_CONTINUE,
    STMT_RETURN, /* expr */
    STMT_DISCARD,
    STMT_DEMOTE,
    STMT_TERMINATE_INVOCATION,
    STMT_TERMINATE_RAY,
    STMT_IGNORE_INTERSECTION
} StmtKind;

/* The [[attributes]] of statements and functions. */
typedef enum Attribute {
    ATTRIBUTE_FLATTEN,
    ATTRIBUTE_DONT_FLATTEN,
    ATTRIBUTE_UNROLL,
    ATTRIBUTE_DONT_UNROLL,
    ATTRIBUTE_DEPENDENCY_INFINITE,
    ATTRIBUTE_DEPENDENCY_LENGTH,
    ATTRIBUTE_MIN_ITERATIONS,
    ATTRIBUTE_MAX_ITERATIONS,
    ATTRIBUTE_ITERATION_MULTIPLE,
    ATTRIBUTE_PEEL_COUNT,
    ATTRIBUTE_PARTIAL_COUNT,
    ATTRIBUTE_MULTIPLE_WAIT_QUEUES,
    ATTRIBUTE_SUBGROUP_UNIFORM_CONTROL_FLOW,
    ATTRIBUTE_MAXIMALLY_RECONVERGES,
    ATTRIBUTE_INLINE,
    ATTRIBUTE_DONT_INLINE,
    ATTRIBUTE_COUNT
} Attribute;

typedef struct Attributes {
    uint32_t present;
    uint32_t values[ATTRIBUTE_COUNT];
} Attributes;

static inline bool attributes_have(const Attributes *attributes, Attribute attribute)
{
    return attributes && ((attributes->present >> attribute) & 1U);
}

/* Any part that the source leaves out is NULL. */
struct Stmt {
    StmtKind kind;
    Location location;
    Location anchor; /* where debug information places it, if that takes the parser to say */
    Stmt *next;
    Expr *expr;
    Stmt *body;
    union {
        Stmt *otherwise;
        Expr *step;
        Variable *variable;
    };
    const Attributes *attributes;
};

typedef struct StmtList {
    Stmt *first, *last;
} StmtList;

Stmt *stmt_new(Arena *arena, StmtKind kind, Location location);

/* Appends `stmt` and whatever follows it; NULL appends nothing. */
void stmt_list_append(StmtList *list, Stmt *stmt);

/* Whether it is empty, or holds only declarations without initializers. */
bool stmt_does_nothing(const Stmt *stmt);

#endif
