/* The types written with <...>. */
#ifndef GLSPV_CODEGEN_PARAMETERIZED_H
#define GLSPV_CODEGEN_PARAMETERIZED_H

#include "codegen/internal.h"

Id parameterized_type(Codegen *gen, TypeId type, const Placement *placement);

/* The constant that a parameter of such a type is; a literal one is a uint. */
Id type_parameter_id(Codegen *gen, const ArraySize *parameter);

#endif
