/* Questions about expressions: their operands, and what a chain of accesses names. */
#include "ast/unit.h"

Variable *expr_root_variable(const Expr *expr)
{
    while (expr_access_base(expr))
        expr = expr_access_base(expr);
    return expr->kind == EXPR_VARIABLE ? expr->variable : NULL;
}

bool expr_is_behind_reference(const Expr *expr)
{
    while ((expr = expr_access_base(expr))) {
        if (type_kind(expr->type) == KIND_REFERENCE)
            return true;
    }
    return false;
}

const Member *expr_member(const TypeTable *types, const Expr *expr)
{
    return &type_struct_info(types, expr->operand->type)->members[expr->member];
}

const Qualifiers *expr_declared_qualifiers(const TypeTable *types, const Expr *expr)
{
    for (; expr; expr = expr_access_base(expr)) {
        if (expr->kind == EXPR_VARIABLE)
            return &expr->variable->qualifiers;
        if (expr->kind == EXPR_MEMBER)
            return &expr_member(types, expr)->qualifiers;
    }
    return NULL;
}

uint64_t expr_memory_qualifiers(const TypeTable *types, const Expr *expr)
{
    uint64_t flags = 0;
    for (; expr; expr = expr_access_base(expr)) {
        if (expr->kind == EXPR_VARIABLE)
            flags |= expr->variable->qualifiers.flags;
        if (expr->kind != EXPR_MEMBER)
            continue;
        flags |= expr_member(types, expr)->qualifiers.flags;
        /* What lies behind a reference is other memory than the reference's own. */
        if (type_kind(expr->operand->type) == KIND_REFERENCE)
            break;
    }
    return flags & QUALIFIERS_MEMORY;
}

const char *operator_spelling(Operator op)
{
    static const char spellings[OP_COUNT][3] = {
        [OP_NONE] = "=",
        [OP_NEGATE] = "-",
        [OP_LOGICAL_NOT] = "!",
        [OP_BIT_NOT] = "~",
        [OP_PRE_INCREMENT] = "++",
        [OP_PRE_DECREMENT] = "--",
        [OP_POST_INCREMENT] = "++",
        [OP_POST_DECREMENT] = "--",
        [OP_ADD] = "+",
        [OP_SUBTRACT] = "-",
        [OP_MULTIPLY] = "*",
        [OP_DIVIDE] = "/",
        [OP_REMAINDER] = "%",
        [OP_SHIFT_LEFT] = "<<",
        [OP_SHIFT_RIGHT] = ">>",
        [OP_BIT_AND] = "&",
        [OP_BIT_OR] = "|",
        [OP_BIT_XOR] = "^",
        [OP_LESS] = "<",
        [OP_GREATER] = ">",
        [OP_LESS_EQUAL] = "<=",
        [OP_GREATER_EQUAL] = ">=",
        [OP_EQUAL] = "==",
        [OP_NOT_EQUAL] = "!=",
        [OP_LOGICAL_AND] = "&&",
        [OP_LOGICAL_OR] = "||",
        [OP_LOGICAL_XOR] = "^^",
    };
    return spellings[op];
}

Expr *expr_with_children(Arena *arena, const Expr *expr, Expr **children)
{
    Expr *copy = arena_copy(arena, expr, sizeof *expr);
    if (expr->argument_count) {
        copy->arguments = children;
    } else if (expr_child_count(expr) == 1) {
        copy->operand = children[0];
    } else {
        copy->left = children[0];
        copy->right = children[1];
    }
    return copy;
}
