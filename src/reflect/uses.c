/* Finds each use of the interface, in the order of the source. */
#include "reflect/uses.h"

#include "ast/walk.h"

typedef struct Search {
    Walk walk;
    Uses uses;
} Search;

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
    return variable_is_resource(expr->variable) || storage_is_io(storage);
}

static void record_use(Search *search, const Variable *variable, const Expr *last, uint32_t count)
{
    const Expr **steps = ARENA_ARRAY(search->walk.arena, const Expr *, count);
    for (uint32_t i = count; i-- > 0; last = expr_access_base(last))
        steps[i] = last;
    VECTOR_PUSH(search->walk.arena, &search->uses, (Use){variable, steps, count});
}

static void visit_expression(Search *search, const Expr *expr)
{
    const Expr *base = expr;
    uint32_t step_count = 0;
    for (; is_step(base); base = expr_access_base(base), step_count++) {
        if (base->kind == EXPR_INDEX)
            walk_add_expression(&search->walk, base->right);
    }
    if (is_interface_variable(base))
        record_use(search, base->variable, expr, step_count);
    walk_add_operands_in_order(&search->walk, base);
}

static void visit_pending(Search *search)
{
    for (;;) {
        for (const Expr *expr; (expr = walk_take_expression(&search->walk));)
            visit_expression(search, expr);
        const Stmt *stmt = walk_take_statement(&search->walk);
        if (!stmt)
            return;
        walk_add_parts_in_order(&search->walk, stmt);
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
    Search search = {.walk = {.arena = arena}};
    const Stmt *initializer = unit->initializers.first;
    for (uint32_t i = 0; i <= unit->functions.count; i++) {
        Stmt *body = i < unit->functions.count ? unit->functions.items[i]->body : NULL;
        if (!body && i < unit->functions.count)
            continue;
        while (initializer && (!body || is_read_before(compilation->sources, initializer->location,
                                                       body->location))) {
            walk_add_expression(&search.walk, initializer->expr);
            visit_pending(&search);
            initializer = initializer->next;
        }
        walk_add_statements(&search.walk, body);
        visit_pending(&search);
    }
    return search.uses;
}
