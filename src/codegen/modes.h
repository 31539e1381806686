/* The capabilities and execution modes of the stage as a whole. */
#ifndef GLSPV_CODEGEN_MODES_H
#define GLSPV_CODEGEN_MODES_H

#include "codegen/core/core.h"

/* Those that the stage and its layouts ask for. */
void declare_modes(Codegen *gen);

/* What the built-in constants ask for; they leave no trace in folded code. */
void declare_builtin_constants(Codegen *gen);

#endif
