/* Built-in variables and constants that mean more to a module than their own declaration. */
#ifndef GLSPV_CODEGEN_STAGE_BUILTINS_H
#define GLSPV_CODEGEN_STAGE_BUILTINS_H

#include "codegen/core/core.h"

/* Lets the other names of a built-in input use its variable, since Vulkan allows only one. */
void share_builtin_input(Codegen *gen, const Variable *variable);

/* What the built-in constants ask for; they leave no trace in folded code. */
void declare_builtin_constants(Codegen *gen);

#endif
