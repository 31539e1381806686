/* Makes bare expressions, for rules that have done their checking. */
#include "sema/nodes.h"

Expr *sema_error_expr(Sema *sema, Location location)
{
    return expr_new(sema->arena, EXPR_ERROR, TYPE_ERROR, location);
}

Expr *fail_on(Sema *sema, const Expr *culprit, Location location, int id, ...)
{
    va_list arguments;
    va_start(arguments, id);
    diag_report_list(sema->diagnostics, location, (DiagnosticId)id, arguments);
    va_end(arguments);
    diag_underline(sema->diagnostics, culprit->range);
    return sema_error_expr(sema, location);
}

Expr *make_constant(Sema *sema, Location location, TypeId type, const Scalar *values)
{
    Expr *expr = expr_new(sema->arena, EXPR_CONSTANT, type, location);
    expr->constant.values = values;
    return expr;
}

Expr *make_scalar(Sema *sema, Location location, ScalarKind kind, Scalar value)
{
    struct {
        Expr expr;
        Scalar value;
    } *both = arena_allocate(sema->arena, sizeof *both);
    both->value = value;
    both->expr = (Expr){.kind = EXPR_CONSTANT,
                        .type = TYPE_SCALAR(kind),
                        .location = location,
                        .range = {location, location},
                        .constant.values = &both->value};
    return &both->expr;
}

Expr *make_integer(Sema *sema, Location location, ScalarKind kind, int64_t value)
{
    return make_scalar(sema, location, kind, (Scalar){.i = value});
}

Expr *variable_expr(Sema *sema, Location location, Variable *variable)
{
    Expr *expr = expr_new(sema->arena, EXPR_VARIABLE, variable->type, location);
    expr->variable = variable;
    expr->precision = variable->qualifiers.precision & 3U;
    if (qualifiers_have(&variable->qualifiers, QUALIFIER_NONUNIFORM))
        expr->flags |= EXPR_IS_NONUNIFORM;
    if (variable_is_specialized(variable))
        expr->flags |= EXPR_IS_SPECIALIZED;
    return expr;
}

Expr *make_unary(Sema *sema, Location location, ExprKind kind, TypeId type, Expr *operand)
{
    Expr *expr = expr_new(sema->arena, kind, type, location);
    expr->operand = operand;
    expr->range = operand->range;
    return expr;
}

Expr *make_pair(Sema *sema, Location location, ExprKind kind, TypeId type, Expr *left, Expr *right)
{
    Expr *expr = expr_new(sema->arena, kind, type, location);
    expr->left = left;
    expr->right = right;
    expr->range = (Range){left->range.first, right->range.last};
    return expr;
}

Expr *make_construct(Sema *sema, Location location, TypeId type, Exprs arguments)
{
    Expr *expr = expr_new(sema->arena, EXPR_CONSTRUCT, type, location);
    expr->arguments = arguments.items;
    expr->argument_count = arguments.count;
    return expr;
}
