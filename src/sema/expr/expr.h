/* Expressions other than calls: what declarations, calls and statements need of their rules. */
#ifndef GLSPV_SEMA_EXPR_EXPR_H
#define GLSPV_SEMA_EXPR_EXPR_H

#include "sema/state.h"

/* identifiers.c */

/* Adds to the call graph, from the function being read or else from the initializers. */
void record_call(Sema *sema, CallSite site);

/* conversions.c */

bool converts_implicitly(const Sema *sema, TypeId from, TypeId to);

/* Whether converting to `better` ranks strictly above converting to `worse`. */
bool conversion_is_better(const Sema *sema, TypeId from, TypeId better, TypeId worse);

/* Keeps the shape. The conversion need not be an implicit one. */
Expr *convert_components(Sema *sema, Expr *expr, ScalarKind scalar);

/* NULL if the value does not convert. */
Expr *convert_implicitly(Sema *sema, Expr *expr, TypeId type);
/* Reports that it could not, and what would convert the value. */
RARELY_CALLED Expr *fail_to_convert(Sema *sema, const Expr *value, Location location, TypeId type);

/* Reports arithmetic on a type that the enabled extensions only allow to be stored. */
void require_arithmetic(Sema *sema, Location location, TypeId type);

/* permissions.c */

bool check_readable(Sema *sema, const Expr *expr);
bool check_writable(Sema *sema, Location location, const Expr *target);

/* What glslang leaves out of that: `readonly` behind a reference, or for a cooperative store. */
void check_memory_writable(Sema *sema, Location location, const Expr *target);

/* Reports what cannot be copied or compared as a whole, or has a specialized size. */
bool check_fixed_whole_value(Sema *sema, Location location, const Expr *expr,
                             const char *operation);

/* assignments.c */

/* Converts and assigns, whatever the target's qualifiers. */
Expr *make_assignment(Sema *sema, Location location, Operator op, Expr *target, Expr *value);

/* initializer_lists.c */

/* The value of an initializer for a variable of this type, which may have unsized dimensions. */
Expr *initializer_value(Sema *sema, TypeId type, Precision precision,
                        const Initializer *initializer);

/* precision.c */

/* Gives a precision to a subtree that has none. */
void propagate_precision(Sema *sema, Expr *expr, Precision precision);

void settle_builtin_precision(Sema *sema, Expr *call);

/* parameterized.c */

/* vec3 for vector<float, 3>; the type itself if no vector of the core has its shape. */
TypeId as_core_vector(const Sema *sema, TypeId type);

/* Returns what is wrong with the arguments for a cooperative matrix, or NULL. */
const char *cooperative_matrix_fault(Sema *sema, TypeId type, Exprs arguments);

#endif
