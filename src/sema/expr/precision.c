/* How precision flows up from operands, and down into those that have none. */
#include "sema/expr/internal.h"
#include "sema/qualifiers/qualifiers.h"
#include "sema/quirks/quirks.h"

NOT_INLINED static void propagate_into_operands(Sema *sema, Expr *expr, Precision precision)
{
    /* Loops along the first operand, which is where long chains nest. */
    while (expr->precision == PRECISION_NONE && quirk_inherits_precision(sema, expr->type)) {
        expr->precision = precision & 3U;
        uint32_t first = expr->kind == EXPR_SELECT ? 1 : 0;
        uint32_t count = expr_child_count(expr);
        if (count == 0)
            return;
        for (uint32_t i = first + 1; i < count; i++)
            propagate_precision(sema, expr_child(expr, i), precision);
        expr = expr_child(expr, first);
    }
}

void propagate_precision(Sema *sema, Expr *expr, Precision precision)
{
    if (expr->precision != PRECISION_NONE)
        return;
    if (SHORT_WAYS && expr_is_folded(expr) &&
        (expr->type == TYPE_FLOAT || expr->type == TYPE_INT || expr->type == TYPE_UINT))
        expr->precision = precision & 3U;
    else
        propagate_into_operands(sema, expr, precision);
}

static Precision higher(unsigned a, unsigned b)
{
    return (Precision)(a > b ? a : b);
}

void settle_pair_precision(Sema *sema, Expr *expr)
{
    if (!sema->obeys_precision)
        return;
    Precision highest = higher(expr->left->precision, expr->right->precision);
    expr->precision = highest & 3U;
    if (highest)
        propagate_precision(sema, expr->left->precision ? expr->right : expr->left, highest);
}

NOT_INLINED static void settle_among_children(Sema *sema, Expr *expr)
{
    uint32_t count = expr_child_count(expr);
    Precision highest = PRECISION_NONE;
    for (uint32_t i = 0; i < count; i++)
        highest = higher(highest, expr_child(expr, i)->precision);
    expr->precision = highest & 3U;
    for (uint32_t i = 0; highest && i < count; i++)
        propagate_precision(sema, expr_child(expr, i), highest);
}

void settle_precision(Sema *sema, Expr *expr)
{
    if (!sema->obeys_precision)
        return;
    if (!takes_precision(sema, expr->type)) {
        /* What a float16_t has inherited goes with its type. */
        if (expr->kind == EXPR_BINARY && expr_has_type_of_right(expr))
            expr->precision = expr->right->precision;
        return;
    }
    if (expr->kind == EXPR_BINARY && operator_is_shift((Operator)expr->op)) {
        expr->precision = expr->left->precision;
        return;
    }
    if (expr->kind == EXPR_BINARY || expr->kind == EXPR_ASSIGN) {
        settle_pair_precision(sema, expr);
        return;
    }
    settle_among_children(sema, expr);
}

static uint32_t precise_argument_count(const Expr *call)
{
    switch (call->builtin->function->precision_rule) {
    case PRECISION_OF_FIRST_ARGUMENT: return 1;
    case PRECISION_OF_FIRST_TWO_ARGUMENTS: return 2;
    case PRECISION_OF_NO_ARGUMENT: return 0;
    default: return call->argument_count;
    }
}

/* Gives the first `count` arguments, and so the operation, one precision, and returns it. */
static Precision settle_operation(Sema *sema, Expr *call, const Signature *signature,
                                  uint32_t count, Precision least)
{
    Precision operation = least;
    for (uint32_t i = 0; i < count && i < signature->parameter_count; i++) {
        operation = higher(operation, call->arguments[i]->precision);
        operation = higher(operation, signature->parameters[i].precision);
    }
    call->precision = PRECISION_NONE;
    if (operation && !quirk_types_call_late(sema, call))
        propagate_precision(sema, call, operation);
    call->operation_precision = operation & 3U;
    return operation;
}

/* In ESSL, a built-in's parameter of one of these types has the type's default. */
static Precision sampler_parameter_precision(const Sema *sema, const Expr *call)
{
    TypeId first = call->argument_count ? call->arguments[0]->type : TYPE_VOID;
    bool has_default = first == TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_2D, 0) ||
                       first == TYPE_IMAGE(IMAGE_COMBINED, SCALAR_FLOAT, DIM_CUBE, 0);
    return is_es(sema) && has_default ? PRECISION_LOW : PRECISION_NONE;
}

void settle_builtin_precision(Sema *sema, Expr *call)
{
    if (!sema->obeys_precision)
        return;
    /* A function that stands for an instruction counts as a built-in. */
    if (call->kind == EXPR_CALL) {
        settle_operation(sema, call, &call->function->signature, call->argument_count,
                         PRECISION_NONE);
        call->precision = call->function->signature.result_precision & 3U;
        return;
    }
    const Signature *signature = &call->builtin->signature;
    Precision operation = settle_operation(sema, call, signature, precise_argument_count(call),
                                           sampler_parameter_precision(sema, call));
    Precision result = signature->result_precision ? signature->result_precision : operation;
    if (call->builtin->function->precision_rule == PRECISION_OF_IMAGE)
        result = (Precision)call->arguments[0]->precision;
    else if (contains(sema, call->type, CONTAINS_BOOL))
        result = PRECISION_NONE;
    else if (quirk_types_call_late(sema, call))
        result = quirk_late_call_precision(sema, call);
    if (call->builtin->function->precision_rule == PRECISION_OF_RESULT_ALONE)
        call->operation_precision = PRECISION_HIGH;
    call->precision = result & 3U;
}
