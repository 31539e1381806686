/* What calls of built-in functions and of the shader's own have in common. */
#ifndef GLSPV_BUILTINS_CALLS_H
#define GLSPV_BUILTINS_CALLS_H

#include "builtins/builtins.h"

static inline bool expr_is_call(const Expr *expr)
{
    return expr->kind == EXPR_CALL || expr->kind == EXPR_BUILTIN;
}

static inline const Signature *call_signature(const Expr *call)
{
    return call->kind == EXPR_CALL ? &call->function->signature : &call->builtin->signature;
}

/* That of a variadic argument is DIRECTION_IN. */
static inline Direction argument_direction(const Expr *call, uint32_t index)
{
    const Signature *signature = call_signature(call);
    return index < signature->parameter_count ? (Direction)signature->parameters[index].direction
                                              : DIRECTION_IN;
}

#endif
