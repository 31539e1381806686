/* Arithmetic on constants. Floats stay doubles throughout and are rounded only by `fold_encode`.
 * Sema has checked the operands and converted them as the operation needs. */
#ifndef GLSPV_FOLD_FOLD_H
#define GLSPV_FOLD_FOLD_H

#include "builtins/builtins.h"

Scalar fold_convert_scalar(Scalar value, ScalarKind from, ScalarKind to);

/* The bits of a constant in a module: a narrow signed integer sign-extended to 32 bits. */
uint64_t fold_encode(Scalar value, ScalarKind kind);

/* The value of an EXPR_UNARY, EXPR_CONVERT, EXPR_BINARY, EXPR_CONSTRUCT, EXPR_MEMBER,
 * EXPR_SWIZZLE, EXPR_INDEX (within bounds) or EXPR_BUILTIN whose operands are all EXPR_CONSTANT.
 * NULL for a built-in that does not fold. */
const Scalar *fold_expression(Compilation *compilation, const Expr *expr);

/* The short way, for most operators and conversions on folded scalars. False for anything else. */
bool fold_scalars(const Expr *expr, Scalar *result);

/* As `fold_expression` for an EXPR_BUILTIN, but also for the functions that glslang leaves to
 * run time although the language calls them constant. For where a constant is required. */
const Scalar *fold_required_builtin(Compilation *compilation, const Expr *expr);

#endif
