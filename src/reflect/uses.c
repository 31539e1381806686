#include "reflect/uses.h"

/* One of the two is set. A statement comes with those that follow it. */
typedef struct Pending {
    const Stmt *statements;
    const Expr *expr;
} Pending;

typedef struct Search {
    Arena *arena;
    VECTOR(Pending) pending; /* a stack, so parts go in last to first */
    Uses uses;
} Search;

static void push_statements(Search *search, const Stmt *list)
{
    if (list)
        VECTOR_PUSH(search->arena, &search->pending, (Pending){.statements = list});
}

static void push_expression(Search *search, const Expr *expr)
{
    if (expr)
        VECTOR_PUSH(search->arena, &search->pending, (Pending){.expr = expr});
}

/* A loop's test comes first, even that of a `do` loop. */
static void visit_statement(Search *search, const Stmt *stmt)
{
    push_statements(search, stmt->next);
    if (stmt->kind == STMT_IF)
        push_statements(search, stmt->otherwise);
    else if (stmt->kind == STMT_LOOP)
        push_expression(search, stmt->step);
    push_statements(search, stmt->body);
    push_expression(search, stmt->expr);
}

/* Components, and what a buffer reference points to, are no part of the interface. */
static bool is_step(const Expr *expr)
{
    return (expr->kind == EXPR_INDEX && type_is_array(expr->left->type)) ||
           (expr->kind == EXPR_MEMBER && type_is_struct(expr->operand->type));
}

static bool is_interface_variable(const Expr *expr)
{
    if (expr->kind != EXPR_VARIABLE)
        return false;
    Storage storage = (Storage)expr->variable->qualifiers.storage;
    return variable_is_resource(expr->variable) || storage == STORAGE_IN || storage == STORAGE_OUT;
}

static void record_use(Search *search, const Variable *variable, const Expr *last, uint32_t count)
{
    const Expr **steps = ARENA_ARRAY(search->arena, const Expr *, count);
    for (uint32_t i = count; i-- > 0; last = expr_access_base(last))
        steps[i] = last;
    VECTOR_PUSH(search->arena, &search->uses, (Use){variable, steps, count});
}

static void visit_expression(Search *search, const Expr *expr)
{
    const Expr *base = expr;
    uint32_t step_count = 0;
    for (; is_step(base); base = expr_access_base(base), step_count++) {
        if (base->kind == EXPR_INDEX)
            push_expression(search, base->right);
    }
    if (is_interface_variable(base))
        record_use(search, base->variable, expr, step_count);
    for (uint32_t i = expr_child_count(base); i-- > 0;)
        push_expression(search, expr_child(base, i));
}

static void visit_pending(Search *search)
{
    while (search->pending.count > 0) {
        Pending next = VECTOR_POP(&search->pending);
        if (next.expr)
            visit_expression(search, next.expr);
        else
            visit_statement(search, next.statements);
    }
}

/* Files take their locations in the order they are opened, so a place in the later of two files
 * stands where that file is included. */
static bool is_read_before(SourceMap *sources, Location one, Location other)
{
    while (one != NO_LOCATION && other != NO_LOCATION) {
        one = source_file_location(sources, one);
        other = source_file_location(sources, other);
        const SourceFile *one_file = source_resolve(sources, one).file;
        const SourceFile *other_file = source_resolve(sources, other).file;
        if (one_file == other_file)
            return one < other;
        if (one > other)
            one = one_file->included_from;
        else
            other = other_file->included_from;
    }
    return one != NO_LOCATION;
}

Uses reflect_find_uses(Arena *arena, const Compilation *compilation, const Unit *unit)
{
    Search search = {.arena = arena};
    const Stmt *initializer = unit->initializers.first;
    for (uint32_t i = 0; i <= unit->functions.count; i++) {
        const Stmt *body = i < unit->functions.count ? unit->functions.items[i]->body : NULL;
        if (!body && i < unit->functions.count)
            continue;
        while (initializer && (!body || is_read_before(compilation->sources, initializer->location,
                                                       body->location))) {
            push_expression(&search, initializer->expr);
            visit_pending(&search);
            initializer = initializer->next;
        }
        push_statements(&search, body);
        visit_pending(&search);
    }
    return search.uses;
}
