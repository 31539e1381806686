/* The rules of the types written with <...>. Each section names the file that implements it. */
#ifndef GLSPV_SEMA_PARAMETERIZED_H
#define GLSPV_SEMA_PARAMETERIZED_H

#include "sema/internal.h"

/* arrays.c */

/* The size, or type parameter, that a specialization constant gives. */
ArraySize specialized_size(Sema *sema, const Expr *size);

/* parameterized_values.c */

/* vec3 for vector<float, 3>; the type itself if no vector of the core has its shape. */
TypeId as_core_vector(const Sema *sema, TypeId type);

/* The same value as another type that has the same form in a module. */
Expr *retype(Sema *sema, Expr *expr, TypeId type);

/* Of an operator with a parameterized operand: converts both, and returns the result's type or
 * TYPE_ERROR. */
TypeId prepare_parameterized_operands(Sema *sema, Operator op, Expr **left, Expr **right);

/* The right operand as `target op= value` takes it, or NULL. */
Expr *parameterized_compound_operand(Sema *sema, Operator op, TypeId target, Expr *value);

/* Returns what is wrong with the arguments for a cooperative matrix, or NULL. */
const char *cooperative_matrix_fault(Sema *sema, TypeId type, Exprs arguments);
Expr *construct_cooperative_matrix(Sema *sema, Location location, TypeId type, Exprs arguments);
Expr *parameterized_length(Sema *sema, Location location, Expr *base);

/* For an operator that the operand's components have. */
void check_cooperative_operator(Sema *sema, Operator op, const Expr *operand);

#endif
