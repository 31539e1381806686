/* When an operation on constants is replaced by its value. fold/ does the arithmetic. */
#include "fold/fold.h"
#include "sema/constants/constants.h"
#include "sema/nodes.h"
#include "sema/quirks/quirks.h"

static bool operands_are_folded(const Expr *expr)
{
    uint32_t count = expr_child_count(expr);
    for (uint32_t i = 0; i < count; i++) {
        if (!expr_is_folded(expr_child(expr, i)))
            return false;
    }
    return count > 0;
}

static Expr *standing_for(Expr *constant, const Expr *expr)
{
    constant->range = expr->range;
    constant->precision = expr->precision;
    constant->constant.original = expr;
    return constant;
}

static Expr *folded_as(Sema *sema, Expr *expr, const Scalar *values)
{
    return values ? standing_for(make_constant(sema, expr->location, expr->type, values), expr)
                  : expr;
}

NOT_INLINED static Expr *fold_in_general(Sema *sema, Expr *expr)
{
    /* Constants made of several constants grow exponentially. */
    enum { MAX_CONSTANT_COMPONENTS = 1 << 22 };
    if (!operands_are_folded(expr))
        return expr;
    if (!type_is_numeric(expr->type) &&
        type_component_count(sema->types, expr->type) > MAX_CONSTANT_COMPONENTS) {
        REPORT(sema, expr->location, DIAG_constant_size_limit, MAX_CONSTANT_COMPONENTS);
        return sema_error_expr(sema, expr->location);
    }
    return folded_as(sema, expr, fold_expression(sema->compilation, expr));
}

Expr *fold_if_possible(Sema *sema, Expr *expr)
{
    Scalar value;
    if (!SHORT_WAYS || !fold_scalars(expr, &value))
        return fold_in_general(sema, expr);
    return standing_for(make_scalar(sema, expr->location, type_scalar(expr->type), value), expr);
}

enum { MAX_REQUIRED_FOLD_DEPTH = 200 };

static bool is_pure_operation(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_UNARY: return expr->op <= OP_BIT_NOT;
    case EXPR_CONSTRUCT: return type_kind(expr->type) != KIND_IMAGE;
    case EXPR_CONVERT: return type_is_numeric(expr->type);
    case EXPR_MEMBER:
    case EXPR_SWIZZLE:
    case EXPR_INDEX:
    case EXPR_BINARY:
    case EXPR_SELECT: return true;
    case EXPR_BUILTIN: return expr->builtin->function->fold != FOLD_NONE;
    default: return false;
    }
}

/* NULL if the expression is not constant. */
static Expr *fold_fully(Sema *sema, Expr *expr, unsigned depth)
{
    if (expr_is_folded(expr))
        return expr;
    if (expr->kind == EXPR_LENGTH &&
        type_is_parameterized_vector(sema->types, expr->operand->type) &&
        !type_has_specialized_length(sema->types, expr->operand->type))
        return make_integer(sema, expr->location, SCALAR_INT,
                            type_length(sema->types, expr->operand->type));
    if (!is_pure_operation(expr) || depth > MAX_REQUIRED_FOLD_DEPTH)
        return NULL;
    uint32_t count = expr_child_count(expr);
    Expr **children = ARENA_ARRAY(sema->arena, Expr *, count + 2);
    for (uint32_t i = 0; i < count; i++) {
        children[i] = fold_fully(sema, expr_child(expr, i), depth + 1);
        if (!children[i])
            return NULL;
    }
    if (expr->kind == EXPR_SELECT)
        return children[children[0]->constant.values[0].u ? 1 : 2];
    if (expr->kind == EXPR_INDEX &&
        children[1]->constant.values[0].u >= type_length(sema->types, children[0]->type))
        return NULL;
    Expr *copy = expr_with_children(sema->arena, expr, children);
    const Scalar *values = copy->kind == EXPR_BUILTIN
                               ? fold_required_builtin(sema->compilation, copy)
                               : fold_expression(sema->compilation, copy);
    return values ? folded_as(sema, copy, values) : NULL;
}

Expr *fold_where_required(Sema *sema, Expr *expr)
{
    if (quirk_specializes_late(sema, expr))
        propagate_specialization(expr);
    Expr *folded = expr_is_constant(expr) ? NULL : fold_fully(sema, expr, 0);
    return folded ? folded : expr;
}

bool constant_integer(Sema *sema, Expr *expr, const char *what, int64_t *value)
{
    if (!expr_is_folded(expr))
        expr = fold_where_required(sema, expr);
    if (expr_is_folded(expr) && type_is_integer_scalar(expr->type)) {
        *value = expr->constant.values[0].i;
        return true;
    }
    if (!expr_is_error(expr))
        fail_on(sema, expr, expr->location, DIAG_not_constant_integer, what);
    return false;
}
