/* What belongs to one extension alone. Most of it is reached as the `lower` hooks of built-ins, and
 * the rest of intrinsics.c through back_calls.h. */
#ifndef GLSPV_CODEGEN_EXTENSIONS_EXTENSIONS_H
#define GLSPV_CODEGEN_EXTENSIONS_EXTENSIONS_H

#include "codegen/builtin_calls/builtin_calls.h"

/* The extensions, capabilities and execution modes that the shader has spelled out. */
void declare_intrinsic_requirements(Codegen *gen);

#endif
