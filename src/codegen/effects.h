/* Whether evaluating an expression twice is the same as evaluating it once. */
#ifndef GLSPV_CODEGEN_EFFECTS_H
#define GLSPV_CODEGEN_EFFECTS_H

#include "ast/unit.h"

/* Follows calls, and errs towards true. */
bool may_have_effects(Compilation *compilation, Expr *expr);

#endif
