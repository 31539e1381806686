/* Makes bare expressions. Nothing here checks, converts or folds. */
#ifndef GLSPV_SEMA_NODES_H
#define GLSPV_SEMA_NODES_H

#include "sema/state.h"

/* Reports at `location`, underlines `culprit`, and returns an error expression. */
RARELY_CALLED Expr *fail_on(Sema *sema, const Expr *culprit, Location location, int id, ...);

Expr *make_constant(Sema *sema, Location location, TypeId type, const Scalar *values);
Expr *make_scalar(Sema *sema, Location location, ScalarKind kind, Scalar value);
Expr *make_integer(Sema *sema, Location location, ScalarKind kind, int64_t value);
Expr *variable_expr(Sema *sema, Location location, Variable *variable);
Expr *make_unary(Sema *sema, Location location, ExprKind kind, TypeId type, Expr *operand);
Expr *make_pair(Sema *sema, Location location, ExprKind kind, TypeId type, Expr *left, Expr *right);
Expr *make_construct(Sema *sema, Location location, TypeId type, Exprs arguments);

#endif
