/* The kinds of expression, which expressions.c hands to the other files of this folder. */
#ifndef GLSPV_CODEGEN_EXPR_KINDS_H
#define GLSPV_CODEGEN_EXPR_KINDS_H

#include "codegen/expr/expr.h"

/* paths.c */

void emit_variable(Codegen *gen, const Expr *expr, Access *access);
void emit_member(Codegen *gen, const Expr *expr, Access *access);
void emit_index(Codegen *gen, const Expr *expr, Access *access);
void emit_swizzle(Codegen *gen, const Expr *expr, Access *access);
Id emit_length(Codegen *gen, const Expr *expr);
Id emit_parameterized_length(Codegen *gen, const Expr *expr);

/* conditionals.c */

bool can_select(const Codegen *gen, const Expr *expr);
void emit_conditional(Codegen *gen, const Expr *expr, Access *access);

/* constructors.c */

Id emit_constructor(Codegen *gen, const Expr *expr);

/* calls.c */

Id emit_call(Codegen *gen, const Expr *call);

/* operators.c */

Id emit_unary_arithmetic(Codegen *gen, Operator op, Value operand, Traits traits);

/* nonuniform.c */

/* Takes `nonuniformEXT(operand)`. */
void emit_nonuniform(Codegen *gen, const Expr *expr, Access *access);

/* argument_order.c */

/* For each mention of a temporary that has an `output`. */
void begin_converted_output(Codegen *gen, const Expr *temporary, Id variable);

/* Makes the next `emit_access` of this very node give the access, without evaluating anything. */
void keep_chosen_place(Codegen *gen, const Expr *expr, const Access *access);
bool take_chosen_place(Codegen *gen, const Expr *expr, Access *access);

#endif
