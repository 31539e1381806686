/* Finds statements that call a function which does nothing but return a value. */
#include "ast/walk.h"
#include "builtins/calls.h"
#include "check/lint/internal.h"

typedef enum Purity { PURITY_UNKNOWN, PURITY_PURE, PURITY_IMPURE } Purity;

typedef struct Calls {
    Lint *lint;
    uint8_t *purities; /* by function; only those whose result is dropped are looked at */
} Calls;

static bool is_pure(Calls *calls, const Function *function, unsigned depth);

/* A buffer reference leads out of the variable that holds it. */
static bool stays_in_function(const Expr *target)
{
    for (; expr_access_base(target); target = expr_access_base(target)) {
        if (type_kind(expr_access_base(target)->type) == KIND_REFERENCE)
            return false;
    }
    Storage storage = target->kind == EXPR_VARIABLE ? (Storage)target->variable->qualifiers.storage
                                                    : STORAGE_GLOBAL;
    return storage == STORAGE_LOCAL || storage == STORAGE_PARAMETER;
}

static bool has_effect(Calls *calls, const Expr *expr, unsigned depth)
{
    if (expr->kind == EXPR_ASSIGN || expr_is_increment(expr))
        return !stays_in_function(expr_child(expr, 0));
    if (expr->kind == EXPR_CALL)
        return !is_pure(calls, expr->function, depth + 1);
    return expr->kind == EXPR_BUILTIN && !builtin_only_gives_value(expr->builtin);
}

static bool has_pure_body(Calls *calls, const Function *function, unsigned depth)
{
    Walk walk = {.arena = calls->lint->compilation->arena};
    walk_add_statements(&walk, function->body);
    for (const Stmt *stmt; (stmt = walk_take_statement(&walk));) {
        if (stmt->kind > STMT_RETURN)
            return false;
        walk_add_parts(&walk, stmt);
    }
    for (const Expr *expr; (expr = walk_next_anywhere(&walk));) {
        if (has_effect(calls, expr, depth))
            return false;
    }
    return true;
}

static bool is_pure(Calls *calls, const Function *function, unsigned depth)
{
    enum { MAX_DEPTH = 32 };
    uint8_t *purity = &calls->purities[unit_function_slot(calls->lint->unit, function)];
    if (*purity != PURITY_UNKNOWN)
        return *purity == PURITY_PURE;
    *purity = PURITY_IMPURE;
    for (uint32_t i = 0; i < function->signature.parameter_count; i++) {
        if (function->signature.parameters[i].direction & DIRECTION_OUT)
            return false;
    }
    if (function->body && depth < MAX_DEPTH && has_pure_body(calls, function, depth))
        *purity = PURITY_PURE;
    return *purity == PURITY_PURE;
}

static void search(Calls *calls, const Stmt *list)
{
    for (; list; list = list->next) {
        const Expr *expr = list->expr;
        if (list->kind == STMT_EXPRESSION && expr && expr->kind == EXPR_CALL &&
            expr->type != TYPE_VOID && is_pure(calls, expr->function, 0))
            LINT_WARN(calls->lint, expr->location, DIAG_unused_call, expr->function->name->text);
        const Stmt *stmt = list;
        for (; stmt && stmt->kind == STMT_IF; stmt = stmt->otherwise)
            search(calls, stmt->body);
        search(calls, stmt == list ? stmt->body : stmt);
    }
}

void lint_unused_calls(Lint *lint)
{
    const Unit *unit = lint->unit;
    Calls calls = {lint,
                   ARENA_ARRAY(lint->compilation->arena, uint8_t,
                               lint->compilation->function_count - unit->first_function_index)};
    for (uint32_t i = 0; i < unit->functions.count; i++)
        search(&calls, unit->functions.items[i]->body);
}
