/* The walk keeps two stacks: of lists of statements, and of expressions. */
#include "ast/walk.h"

void walk_add_statements(Walk *walk, Stmt *list)
{
    if (list)
        VECTOR_PUSH(walk->arena, &walk->statements, list);
}

void walk_add_expression(Walk *walk, Expr *expr)
{
    if (expr)
        VECTOR_PUSH(walk->arena, &walk->expressions, expr);
}

void walk_add_unit(Walk *walk, const Unit *unit)
{
    for (uint32_t i = 0; i < unit->globals.count; i++)
        walk_add_expression(walk, unit->globals.items[i]->heap_offset);
    walk_add_statements(walk, unit->initializers.first);
    for (uint32_t i = 0; i < unit->functions.count; i++)
        walk_add_statements(walk, unit->functions.items[i]->body);
}

void walk_add_parts(Walk *walk, const Stmt *stmt)
{
    walk_add_expression(walk, stmt->expr);
    walk_add_statements(walk, stmt->body);
    if (stmt->kind == STMT_IF)
        walk_add_statements(walk, stmt->otherwise);
    else if (stmt->kind == STMT_LOOP)
        walk_add_expression(walk, stmt->step);
}

void walk_add_operands(Walk *walk, const Expr *expr)
{
    uint32_t count = expr_child_count(expr);
    for (uint32_t i = 0; i < count; i++)
        walk_add_expression(walk, expr_child(expr, i));
}

void walk_add_parts_in_order(Walk *walk, const Stmt *stmt)
{
    if (stmt->kind == STMT_IF) {
        walk_add_statements(walk, stmt->otherwise);
    } else if (stmt->kind == STMT_LOOP && stmt->step) {
        /* Only as a statement can it wait for the body. */
        Stmt *step = stmt_new(walk->arena, STMT_EXPRESSION, stmt->location);
        step->expr = stmt->step;
        walk_add_statements(walk, step);
    }
    walk_add_statements(walk, stmt->body);
    walk_add_expression(walk, stmt->expr);
}

void walk_add_operands_in_order(Walk *walk, const Expr *expr)
{
    for (uint32_t i = expr_child_count(expr); i-- > 0;)
        walk_add_expression(walk, expr_child(expr, i));
}

Stmt *walk_take_statement(Walk *walk)
{
    if (walk->statements.count == 0)
        return NULL;
    Stmt *stmt = VECTOR_POP(&walk->statements);
    walk_add_statements(walk, stmt->next);
    return stmt;
}

Expr *walk_take_expression(Walk *walk)
{
    return walk->expressions.count ? VECTOR_POP(&walk->expressions) : NULL;
}

Expr *walk_next_anywhere(Walk *walk)
{
    while (walk->expressions.count == 0) {
        const Stmt *stmt = walk_take_statement(walk);
        if (!stmt)
            return NULL;
        walk_add_parts(walk, stmt);
    }
    Expr *expr = walk_take_expression(walk);
    walk_add_operands(walk, expr);
    return expr;
}
