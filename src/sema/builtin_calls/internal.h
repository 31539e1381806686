/* The hooks, and what their files share. */
#ifndef GLSPV_SEMA_BUILTIN_CALLS_INTERNAL_H
#define GLSPV_SEMA_BUILTIN_CALLS_INTERNAL_H

#include "sema/builtin_calls/builtin_calls.h"

#define DECLARE_CHECK(name) void check_##name(Sema *sema, const Expr *call);
CHECK_HOOKS(DECLARE_CHECK)
#undef DECLARE_CHECK

#define DECLARE_RESULT(name) TypeId result_##name(Sema *sema, const Expr *call);
RESULT_HOOKS(DECLARE_RESULT)
#undef DECLARE_RESULT

/* hooks.c */

/* Reports the fault of a built-in's argument, unless it is NULL. */
void reject_argument(Sema *sema, const Expr *call, uint32_t index, const char *fault);

/* atomics.c */

void check_memory_semantics(Sema *sema, const Expr *call, uint32_t scope_argument);

/* function_arguments.c */

void check_combining_function(Sema *sema, const Expr *call);

/* cooperative.c */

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
