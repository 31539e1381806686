#include "codegen/effects.h"

#include "builtins/builtins.h"
#include "link/walk.h"

typedef struct Search {
    Walk callees;
    bool *is_reached; /* by Function.index */
    bool is_in_callee;
} Search;

/* A called function's own variables are gone once it returns. */
static bool write_lasts(const Search *search, const Expr *target)
{
    if (!search->is_in_callee)
        return true;
    while (expr_access_base(target)) {
        target = expr_access_base(target);
        if (type_kind(target->type) == KIND_REFERENCE)
            return true;
    }
    if (target->kind != EXPR_VARIABLE)
        return true;
    const Qualifiers *qualifiers = &target->variable->qualifiers;
    if (qualifiers->storage == STORAGE_PARAMETER)
        return qualifiers_have(qualifiers, QUALIFIER_SPIRV_BY_REFERENCE);
    return qualifiers->storage != STORAGE_LOCAL && qualifiers->storage != STORAGE_READ_ONLY;
}

static bool outputs_last(const Search *search, const Expr *call, const Signature *signature)
{
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        if ((signature->parameters[i].direction & DIRECTION_OUT) &&
            write_lasts(search, call->arguments[i]))
            return true;
    }
    return false;
}

static bool call_has_effect(Search *search, const Expr *call)
{
    const Function *function = call->function;
    if (!search->is_reached[function->index])
        walk_add_statements(&search->callees, function->body);
    search->is_reached[function->index] = true;
    return !function->is_defined || outputs_last(search, call, &function->signature);
}

/* Of the node itself, whatever its operands do. A built-in that folds is mere arithmetic. */
static bool has_effect(Search *search, const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_UNARY:
        return expr->op >= OP_PRE_INCREMENT && expr->op <= OP_POST_DECREMENT &&
               write_lasts(search, expr->operand);
    case EXPR_ASSIGN: return write_lasts(search, expr->left);
    case EXPR_CALL: return call_has_effect(search, expr);
    case EXPR_BUILTIN:
        return !expr->builtin->function->fold ||
               outputs_last(search, expr, &expr->builtin->signature);
    default: return false;
    }
}

static bool finds_effect(Search *search, Walk *walk)
{
    for (const Expr *expr; (expr = walk_next_anywhere(walk));) {
        if (has_effect(search, expr))
            return true;
    }
    return false;
}

bool may_have_effects(Compilation *compilation, Expr *expr)
{
    Arena *arena = compilation->arena;
    Search search = {.callees = {.arena = arena},
                     .is_reached = ARENA_ARRAY(arena, bool, compilation->function_count)};
    Walk own = {.arena = arena};
    walk_add_expression(&own, expr);
    if (finds_effect(&search, &own))
        return true;
    search.is_in_callee = true;
    return finds_effect(&search, &search.callees);
}
