/* Runs the hooks that a built-in's row names, from the list that the generator makes of them. */
#include "sema/builtin_calls/internal.h"
#include "sema/nodes.h"

void run_check_hook(Sema *sema, const Expr *call)
{
    switch (call->builtin->function->check) {
#define RUN_CHECK(name)                                                                            \
    case CHECK_##name: check_##name(sema, call); break;
        CHECK_HOOKS(RUN_CHECK)
#undef RUN_CHECK
    default: break;
    }
}

TypeId run_result_hook(Sema *sema, const Expr *call)
{
    switch (call->builtin->function->result) {
#define RUN_RESULT(name)                                                                           \
    case RESULT_##name: return result_##name(sema, call);
        RESULT_HOOKS(RUN_RESULT)
#undef RUN_RESULT
    default: return call->type;
    }
}

void reject_argument(Sema *sema, const Expr *call, uint32_t index, const char *fault)
{
    if (fault)
        fail_on(sema, call->arguments[index], call->location, DIAG_invalid_builtin_call,
                call->builtin->function->name, fault);
}
