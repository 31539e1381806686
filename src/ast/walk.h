/* Visits statements and expressions without recursion, for any pass that keeps no state by depth:
 *
 *     walk_add_statements(&walk, function->body);
 *     for (Expr *expr; (expr = walk_next_anywhere(&walk));)
 *         visit(expr);
 *
 * A pass that skips some parts takes nodes with `walk_take_*` and adds what it wants of them. */
#ifndef GLSPV_AST_WALK_H
#define GLSPV_AST_WALK_H

#include "ast/unit.h"

/* Start one with `Walk walk = {.arena = arena}`. */
typedef struct Walk {
    Arena *arena;
    VECTOR(Stmt *) statements; /* each with those that follow it */
    VECTOR(Expr *) expressions;
} Walk;

/* These two accept NULL. */
void walk_add_statements(Walk *walk, Stmt *list);
void walk_add_expression(Walk *walk, Expr *expr);

/* The heap offsets, the initializers and every function. */
void walk_add_unit(Walk *walk, const Unit *unit);

void walk_add_parts(Walk *walk, const Stmt *stmt);
void walk_add_operands(Walk *walk, const Expr *expr);

/* The same, so that the first is taken first, if all expressions are taken before each statement. A
 * loop's test comes before its body, even that of a `do`, and its step after. */
void walk_add_parts_in_order(Walk *walk, const Stmt *stmt);
void walk_add_operands_in_order(Walk *walk, const Expr *expr);

/* NULL when none is left. */
Stmt *walk_take_statement(Walk *walk);
Expr *walk_take_expression(Walk *walk);

/* The next expression within anything added, at any depth. */
Expr *walk_next_anywhere(Walk *walk);

#endif
