/* The rules of built-in functions that their rows cannot express, a file for each family. */
#ifndef GLSPV_SEMA_BUILTIN_CALLS_BUILTIN_CALLS_H
#define GLSPV_SEMA_BUILTIN_CALLS_BUILTIN_CALLS_H

#include "sema/state.h"

/* Calls what the row names as `check`, if anything. */
void run_check_hook(Sema *sema, const Expr *call);

/* The call's type, as its row's `result` gives it. TYPE_ERROR once that has reported something. */
TypeId run_result_hook(Sema *sema, const Expr *call);

/* At the end of a shader with workgroups. */
void check_derivative_group(Sema *sema, Location end);

#endif
