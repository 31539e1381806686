/* What the checks of cooperative matrices, cooperative vectors and tensors share. */
#ifndef GLSPV_SEMA_COOPERATIVE_H
#define GLSPV_SEMA_COOPERATIVE_H

#include "sema/internal.h"

/* calls.c */

/* A function's name where it is not called, which is its first overload. It counts as called. */
Expr *function_expr(Sema *sema, Identifier id);

/* What a built-in's row names as `result`. TYPE_ERROR once they have reported something. */
#define DECLARE_RESULT(name) TypeId result_##name(Sema *sema, const Expr *call);
RESULT_HOOKS(DECLARE_RESULT)
#undef DECLARE_RESULT

/* function_argument_checks.c */

void check_combining_function(Sema *sema, const Expr *call);

/* cooperative_checks.c */

/* Reports the fault of a built-in's argument, unless it is NULL. */
void reject_argument(Sema *sema, const Expr *call, uint32_t index, const char *fault);

/* If the call stores to that argument, it must not be `readonly`. */
void check_stored_array(Sema *sema, const Expr *call, uint32_t index);

/* Why an array cannot be loaded from or stored to cooperatively, or NULL. */
const char *storage_fault(const Expr *array);

static inline const ParameterizedType *argument_info(const Sema *sema, const Expr *call,
                                                     uint32_t index)
{
    return type_parameterized_info(sema->types, call->arguments[index]->type);
}

/* Whether a size is known to differ from `length`, whatever the application specializes. */
static inline bool size_differs(const ArraySize *size, uint64_t length)
{
    return size->sizing == SIZE_LITERAL && size->length != length;
}

#endif
