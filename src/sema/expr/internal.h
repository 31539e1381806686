/* What only the files of this folder share. */
#ifndef GLSPV_SEMA_EXPR_INTERNAL_H
#define GLSPV_SEMA_EXPR_INTERNAL_H

#include "sema/expr/expr.h"

/* identifiers.c */

Expr *member_expr(Sema *sema, Location location, Expr *base, uint32_t member);

/* conversions.c */

/* Brings two numeric operands to one component type; false if there is none. */
bool convert_to_common_scalar(Sema *sema, Expr **left, Expr **right);

bool is_storage_only(const Sema *sema, ScalarKind scalar);

/* operators.c */

/* The result of an operator on operands that are already converted, or TYPE_ERROR. */
TypeId binary_result_type(Operator op, TypeId left, TypeId right);

/* hints.c */

/* These add a note to the error about an operator, or about a value that should be a bool. */
void explain_operands(Sema *sema, Operator op, TypeId left, TypeId right);
void explain_condition(Sema *sema, const Expr *condition);

void report_cast(Sema *sema, Location location, Range parentheses, TypeId type,
                 const Expr *operand);

/* permissions.c */

/* Reports what cannot be copied or compared as a whole. */
bool check_whole_value(Sema *sema, Location location, const Expr *expr, const char *operation);

/* precision.c */

/* Gives the node the highest precision of its operands, and those without one that too. */
void settle_precision(Sema *sema, Expr *expr);

/* The same, for an assignment or an operator but a shift whose type is known to take one. */
void settle_pair_precision(Sema *sema, Expr *expr);

/* nonuniform.c */

/* Marks an index that chooses among resources, if the extension makes it nonuniform. */
void settle_index_uniformity(const Sema *sema, const Expr *array, Expr *index);

/* references.c */

Expr *reference_binary(Sema *sema, Location location, Operator op, Expr *left, Expr *right);
Expr *construct_with_reference(Sema *sema, Location location, TypeId type, Expr *argument);

/* parameterized.c */

/* The same value as another type that has the same form in a module. */
Expr *retype(Sema *sema, Expr *expr, TypeId type);

/* Of an operator with a parameterized operand: converts both, and returns the result's type or
 * TYPE_ERROR. */
TypeId prepare_parameterized_operands(Sema *sema, Operator op, Expr **left, Expr **right);

/* The right operand as `target op= value` takes it, or NULL. */
Expr *parameterized_compound_operand(Sema *sema, Operator op, TypeId target, Expr *value);

Expr *construct_cooperative_matrix(Sema *sema, Location location, TypeId type, Exprs arguments);
Expr *parameterized_length(Sema *sema, Location location, Expr *base);

/* For an operator that the operand's components have. */
void check_cooperative_operator(Sema *sema, Operator op, const Expr *operand);

#endif
