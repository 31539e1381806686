/* Warnings about valid code that need no more than the node in hand. Most are on by default, so
 * each is called where the node is built, behind a test that nearly all nodes fail. None changes
 * it. */
#ifndef GLSPV_SEMA_ADVICE_ADVICE_H
#define GLSPV_SEMA_ADVICE_ADVICE_H

#include "sema/state.h"

/* values.c */

NOT_INLINED void advise_on_constant_operand(Sema *sema, const Expr *operation);
NOT_INLINED void advise_on_quotient(Sema *sema, const Expr *integer);
void advise_on_domain(Sema *sema, const Expr *call);

/* slips.c */

NOT_INLINED void advise_on_comparison(Sema *sema, const Expr *comparison);
NOT_INLINED void advise_on_assigning_condition(Sema *sema, const Expr *condition);
NOT_INLINED void advise_on_sampler_constructor(Sema *sema, const Expr *call);
void advise_on_comma(Sema *sema, Location location, const Expr *left);

/* For a binary operator or a compound assignment, before it is folded. */
static inline void advise_on_operation(Sema *sema, const Expr *operation)
{
    Operator op = (Operator)operation->op;
    if (op >= OP_DIVIDE && op <= OP_SHIFT_RIGHT && expr_is_folded(operation->right))
        advise_on_constant_operand(sema, operation);
    else if (op >= OP_LESS && op <= OP_GREATER_EQUAL &&
             scalar_class(type_scalar(operation->left->type)) == CLASS_UNSIGNED)
        advise_on_comparison(sema, operation);
}

static inline void advise_on_conversion(Sema *sema, const Expr *value, ScalarKind to)
{
    if (expr_is_folded(value) && value->constant.original && scalar_is_float(to))
        advise_on_quotient(sema, value);
}

static inline void advise_on_condition(Sema *sema, const Expr *condition)
{
    if (condition->kind == EXPR_ASSIGN)
        advise_on_assigning_condition(sema, condition);
}

/* Before it is folded. */
static inline void advise_on_builtin_call(Sema *sema, const Expr *call)
{
    if (call->builtin->function->fold)
        advise_on_domain(sema, call);
    else if (call->argument_count && call->arguments[0]->kind == EXPR_CONSTRUCT)
        advise_on_sampler_constructor(sema, call);
}

#endif
