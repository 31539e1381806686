/* The reference makes a local of a global such as `precise float x;`, in whichever function comes
 * first. That is followed where it changes nothing: when only the entry point names the variable.
 */
#include "link/internal.h"
#include "ast/walk.h"

static bool has_candidate(const Unit *unit)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        if (unit->globals.items[i]->may_be_local)
            return true;
    }
    return false;
}

void link_make_locals(Compilation *compilation, const Unit *unit)
{
    if (!has_candidate(unit))
        return;
    Walk walk = {.arena = compilation->arena};
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        if (unit->functions.items[i] != unit->entry_point)
            walk_add_statements(&walk, unit->functions.items[i]->body);
    }
    for (const Expr *expr; (expr = walk_next_anywhere(&walk));) {
        if (expr->kind == EXPR_VARIABLE)
            expr->variable->may_be_local = false;
    }
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        if (unit->globals.items[i]->may_be_local)
            unit->globals.items[i]->qualifiers.storage = STORAGE_LOCAL;
    }
}
