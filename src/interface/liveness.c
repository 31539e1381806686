/* Which variables the entry point can reach. Only constant conditions of `if`, `?:` and `switch`
 * make code dead; a loop's, or an earlier `return`, do not. */
#include "ast/walk.h"
#include "interface/globals.h"

typedef struct Liveness {
    Walk walk;
    bool skips_dead_code;
    bool *variables, *functions; /* by index */
    Expr **initializers;         /* of the globals, by index */
} Liveness;

static const Stmt *selected_label(const Stmt *body, Scalar selector)
{
    const Stmt *fallback = NULL;
    for (const Stmt *stmt = body; stmt; stmt = stmt->next) {
        if (stmt->kind == STMT_CASE && !stmt->expr)
            fallback = stmt;
        else if (stmt->kind == STMT_CASE &&
                 (uint32_t)stmt->expr->constant.values->u == (uint32_t)selector.u)
            return stmt;
    }
    return fallback;
}

/* The walk takes whole lists, so each live statement goes in as a copy that has no successor. */
static void add_selected_cases(Walk *walk, const Stmt *stmt)
{
    const Stmt *live = selected_label(stmt->body, *stmt->expr->constant.values);
    for (; live && live->kind != STMT_BREAK; live = live->next) {
        Stmt *alone = arena_copy(walk->arena, live, sizeof *live);
        alone->next = NULL;
        walk_add_statements(walk, alone);
    }
}

static void visit_statement(Liveness *liveness, const Stmt *stmt)
{
    Walk *walk = &liveness->walk;
    bool is_decided = liveness->skips_dead_code && stmt->expr && expr_is_folded(stmt->expr);
    if (is_decided && stmt->kind == STMT_IF)
        walk_add_statements(walk, stmt->expr->constant.values->u ? stmt->body : stmt->otherwise);
    else if (is_decided && stmt->kind == STMT_SWITCH)
        add_selected_cases(walk, stmt);
    else
        walk_add_parts(walk, stmt);
}

static void reach_function(Liveness *liveness, const Function *function)
{
    if (!liveness->functions[function->index])
        walk_add_statements(&liveness->walk, function->body);
    liveness->functions[function->index] = true;
}

/* A global's initializer counts only if the global does. */
static void reach_variable(Liveness *liveness, const Variable *variable)
{
    if (!liveness->variables[variable->index]) {
        walk_add_expression(&liveness->walk, liveness->initializers[variable->index]);
        walk_add_expression(&liveness->walk, variable->heap_offset);
    }
    liveness->variables[variable->index] = true;
}

static void visit_expression(Liveness *liveness, const Expr *expr)
{
    if (liveness->skips_dead_code && expr->kind == EXPR_SELECT && expr_is_folded(expr->condition)) {
        bool is_true = expr->condition->constant.values->u;
        walk_add_expression(&liveness->walk, is_true ? expr->if_true : expr->if_false);
        return;
    }
    if (expr->kind == EXPR_VARIABLE)
        reach_variable(liveness, expr->variable);
    else if (expr->kind == EXPR_CALL || expr->kind == EXPR_FUNCTION)
        reach_function(liveness, expr->function);
    walk_add_operands(&liveness->walk, expr);
}

static const bool *find_reached(Compilation *compilation, const Unit *unit, bool skips_dead_code)
{
    Arena *arena = compilation->arena;
    Liveness liveness = {.walk = {.arena = arena},
                         .skips_dead_code = skips_dead_code,
                         .variables = ARENA_ARRAY(arena, bool, compilation->variable_count),
                         .functions = ARENA_ARRAY(arena, bool, compilation->function_count),
                         .initializers = ARENA_ARRAY(arena, Expr *, compilation->variable_count)};
    for (const Stmt *stmt = unit->initializers.first; stmt; stmt = stmt->next) {
        const Expr *expr = stmt->expr;
        if (expr && expr->kind == EXPR_ASSIGN && expr->left->kind == EXPR_VARIABLE)
            liveness.initializers[expr->left->variable->index] = expr->right;
    }
    if (!skips_dead_code)
        walk_add_statements(&liveness.walk, unit->initializers.first);
    if (unit->entry_point)
        reach_function(&liveness, unit->entry_point);
    for (uint32_t i = 0; unit->dialect.target.is_library && i < unit->functions.count; i++)
        reach_function(&liveness, unit->functions.items[i]);
    for (const Stmt *stmt; (stmt = walk_take_statement(&liveness.walk));) {
        visit_statement(&liveness, stmt);
        for (const Expr *expr; (expr = walk_take_expression(&liveness.walk));)
            visit_expression(&liveness, expr);
    }
    return liveness.variables;
}

const bool *find_live_variables(Compilation *compilation, const Unit *unit)
{
    return find_reached(compilation, unit, true);
}

const bool *find_used_variables(Compilation *compilation, const Unit *unit)
{
    return find_reached(compilation, unit, false);
}
