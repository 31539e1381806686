/* Descriptors that are passed to functions. A pointer into a descriptor heap is untyped, and no
 * parameter can take both that and a pointer to an ordinary uniform. So a stage that passes
 * descriptors out of a heap passes all of them by value. */
#include "ast/walk.h"
#include "lower/lower.h"

static bool has_heap(const Unit *unit)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        if (qualifiers_have(&unit->globals.items[i]->qualifiers, QUALIFIERS_HEAP))
            return true;
    }
    return false;
}

static void check_argument(Compilation *compilation, Unit *unit, const Expr *argument)
{
    const Variable *root = expr_root_variable(argument);
    if (!root || !qualifiers_have(&root->qualifiers, QUALIFIERS_HEAP) ||
        !(type_contents(compilation->types, argument->type) & CONTAINS_OPAQUE))
        return;
    if (type_is_array(argument->type) || type_is_struct(argument->type))
        diag_report(compilation->diagnostics, argument->location, DIAG_heap_aggregate_argument);
    unit->flags |= UNIT_PASSES_HEAP_DESCRIPTORS;
}

void lower_heap_arguments(Compilation *compilation, Unit *unit)
{
    if (!has_heap(unit))
        return;
    Walk walk = {.arena = compilation->arena};
    walk_add_unit(&walk, unit);
    for (const Expr *expr; (expr = walk_next_anywhere(&walk));) {
        if (expr->kind != EXPR_CALL || expr->function->instruction)
            continue;
        for (uint32_t i = 0; i < expr->argument_count; i++)
            check_argument(compilation, unit, expr->arguments[i]);
    }
}
