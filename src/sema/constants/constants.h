/* Constant expressions: those that are folded, and those that an application can specialize. */
#ifndef GLSPV_SEMA_CONSTANTS_CONSTANTS_H
#define GLSPV_SEMA_CONSTANTS_CONSTANTS_H

#include "sema/state.h"

/* folding.c */

/* The folded expression if all its operands are folded; otherwise the expression itself. */
Expr *fold_if_possible(Sema *sema, Expr *expr);

/* Folds what only has to be folded because a constant is required here. */
Expr *fold_where_required(Sema *sema, Expr *expr);

/* Reports anything but a folded integer scalar; `what` names its use. */
bool constant_integer(Sema *sema, Expr *expr, const char *what, int64_t *value);

/* specialization.c */

/* A named constant that is made of specialization constants. */
typedef struct DerivedConstant {
    uint32_t depth; /* of the operations between it and them */
    const Scalar *default_value;
} DerivedConstant;

/* Marks a unary, binary or conversion node that the module can compute as a constant. */
void propagate_specialization(Expr *expr);

/* Whether GLSL counts it as a constant though only a function can compute it: it depends on an
 * element at a specialized index, or on a `?:` that must branch. */
bool is_computed_constant(const Sema *sema, const Expr *expr);

/* It counts as a constant, but no constant instruction branches, or takes an index that is not a
 * literal. */
bool needs_run_time(const Expr *expr);

/* Reports a specialized value of that kind; `what` names its use. */
bool check_module_constant(Sema *sema, const Expr *expr, const char *what);

/* Makes the constant stand for a specialized value, unless that passes a limit. */
void give_specialization(Sema *sema, Variable *constant, const Expr *value);

/* A specialized value as a variable, which a module computes only once. */
Expr *as_named_constant(Sema *sema, Expr *value);

/* What `length()` gives for an array of a specialized size. */
Expr *specialized_length(Sema *sema, const ArraySize *size);

/* default_values.c */

/* The value of a constant while nothing is specialized. NULL if it then has none, as after a
 * division by zero, or if only the device knows it. */
const Scalar *default_value(Sema *sema, const Expr *expr);

#endif
