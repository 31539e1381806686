/* Rules for the subgroup functions. */
#include "sema/builtin_calls/internal.h"
#include "sema/nodes.h"

void check_subgroup(Sema *sema, const Expr *call)
{
    if (dialect_makes_spirv(sema->dialect) && sema->dialect->target.spirv_version < SPIRV_1_3)
        REPORT(sema, call->location, DIAG_needs_target, "a subgroup operation",
               "SPIR-V 1.3 or later (--target-env vulkan1.1)");
}

void check_subgroup_broadcast(Sema *sema, const Expr *call)
{
    const Expr *id = call->arguments[1];
    check_subgroup(sema, call);
    if (!expr_is_constant(id) && sema->dialect->target.spirv_version < SPIRV_1_5)
        fail_on(sema, id, call->location, DIAG_invalid_builtin_call, call->builtin->function->name,
                "before SPIR-V 1.5, its id must be a constant");
}

void check_subgroup_cluster(Sema *sema, const Expr *call)
{
    const Expr *argument = call->arguments[call->argument_count - 1];
    check_subgroup(sema, call);
    if (!expr_is_folded(argument))
        return;
    uint64_t size = argument->constant.values[0].u;
    if (size == 0 || (size & (size - 1)))
        fail_on(sema, argument, call->location, DIAG_invalid_builtin_call,
                call->builtin->function->name, "its cluster size must be a power of two");
}
