/* What is done to the tree only to give glslang's bytes. */
#include "lower/quirks.h"
#include "ast/walk.h"

static bool has_candidate(const Unit *unit)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        if (unit->globals.items[i]->may_be_local)
            return true;
    }
    return false;
}

/* glslang makes a local of a global such as `precise float x;`, in whichever function comes first.
 * That is followed where it changes nothing: when only the entry point names the variable. */
void quirk_make_locals(Compilation *compilation, const Unit *unit)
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

static bool is_named_anywhere(Compilation *compilation, const Unit *unit, const Variable *variable)
{
    Walk walk = {.arena = compilation->arena};
    walk_add_unit(&walk, unit);
    for (const Expr *expr; (expr = walk_next_anywhere(&walk));) {
        if (expr->kind == EXPR_VARIABLE && expr->variable == variable)
            return true;
    }
    return false;
}

/* glslang sizes a geometry shader's gl_in when it is indexed, and not for its length. */
void quirk_shrink_unread_vertices(Compilation *compilation, const Unit *unit)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Variable *variable = unit->globals.items[i];
        if (!variable->is_declared && variable->name && name_is(variable->name, "gl_in") &&
            !is_named_anywhere(compilation, unit, variable))
            type_array_info(compilation->types, variable->type)->size.length = 1;
    }
}

/* To glslang, selecting from a computed value, as in (a * b).x, reaches only the last
 * variable that it names, and nothing through an operator or built-in with one operand. */
const Expr *quirk_selected_operand(const Expr *expr)
{
    uint32_t count = expr_child_count(expr);
    while (expr->kind == EXPR_SELECT && count > 1 && expr_is_folded(expr_child(expr, count - 1)))
        count--;
    bool is_list =
        expr->kind == EXPR_SELECT || expr->kind == EXPR_CONSTRUCT || expr->kind == EXPR_CALL;
    return count > (is_list ? 0 : 1) ? expr_child(expr, count - 1) : NULL;
}

/* Folding componentwise keeps the type of the first operand that has the result's. */
static const Expr *folded_type_source(const Expr *original)
{
    if (!original || original->kind != EXPR_BINARY)
        return original;
    if (expr_is_linear_product(original) || original->op == OP_EQUAL ||
        original->op == OP_NOT_EQUAL)
        return NULL;
    if (original->type == original->left->type)
        return original->left;
    return original->type == original->right->type ? original->right : NULL;
}

/* In glslang `precise` is part of a type. This is the operand whose type an operation hands
 * on unchanged, or NULL. */
const Expr *quirk_type_source(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_CONSTANT: return folded_type_source(expr->constant.original);
    case EXPR_UNARY: return expr->operand;
    case EXPR_COMMA: return expr->right;
    case EXPR_SELECT: return expr->if_true;
    case EXPR_ASSIGN: {
        bool copies_components = type_is_numeric(expr->type) && !type_is_scalar(expr->type);
        return copies_components && expr->op == OP_NONE ? expr->right : NULL;
    }
    case EXPR_CONSTRUCT: return expr->flags & EXPR_IS_SWIZZLED_SCALAR ? expr->arguments[0] : NULL;
    case EXPR_BINARY: return expr_has_type_of_right(expr) ? expr->right : NULL;
    default: return expr_access_base(expr);
    }
}
