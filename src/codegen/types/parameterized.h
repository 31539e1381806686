/* The types written with <...>. */
#ifndef GLSPV_CODEGEN_TYPES_PARAMETERIZED_H
#define GLSPV_CODEGEN_TYPES_PARAMETERIZED_H

#include "codegen/core/core.h"

Id parameterized_type(Codegen *gen, TypeId type, const Placement *placement);

/* The constant that a parameter of such a type is; a literal one is a uint. */
Id type_parameter_id(Codegen *gen, const ArraySize *parameter);

Id emit_parameterized_length(Codegen *gen, const Expr *expr);

/* An operator between a parameterized value and a scalar, in either order. */
Id emit_with_scalar(Codegen *gen, Operator op, Value left, Value right, Traits traits);

/* Declares what converting a cooperative matrix to another use needs. */
void require_use_conversion(Codegen *gen);

/* constants.c */

/* The parts of a vector or cooperative matrix that is all one scalar; in `few` if they fit. */
WordList repeated_parts(Codegen *gen, Id type, Id scalar, Id few[4]);

/* The scalar, or a vector or cooperative matrix of this type that is all that scalar. */
Id repeated_constant(Codegen *gen, Id type, Id scalar);

/* Whether a composite of this type and these parts is written as one part, replicated. */
bool is_replicated(Codegen *gen, Id type, WordList parts);

#endif
