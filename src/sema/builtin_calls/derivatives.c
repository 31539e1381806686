/* Derivatives in workgroups, whose invocations a layout has to group in fours. */
#include "sema/builtin_calls/internal.h"

/* The NV extension makes derivatives zero without a group; the KHR one demands a group. */
static bool lacks_required_group(const Sema *sema)
{
    return in_stage(sema, IN_WORKGROUPS) &&
           has_extension(sema, GL_KHR_compute_shader_derivatives) &&
           !modes_have(&sema->unit->modes, MODE_DERIVATIVE_GROUP);
}

void check_derivative(Sema *sema, const Expr *call)
{
    if (lacks_required_group(sema))
        REPORT(sema, call->location, DIAG_missing_derivative_group, call->builtin->function->name);
}

/* One that is specialized is taken to be a size that fits. */
static uint64_t local_size(const Modes *modes, unsigned dimension)
{
    if (modes_have(modes, (Mode)(MODE_LOCAL_SIZE_X_ID + dimension)))
        return 4;
    return modes_value_or(modes, (Mode)(MODE_LOCAL_SIZE_X + dimension), 1);
}

void check_derivative_group(Sema *sema, Location end)
{
    const Modes *modes = &sema->unit->modes;
    uint32_t group = modes_value_or(modes, MODE_DERIVATIVE_GROUP, 0);
    uint64_t x = local_size(modes, 0);
    uint64_t y = local_size(modes, 1);
    if (lacks_required_group(sema))
        REPORT(sema, end, DIAG_missing_derivative_group, "GL_KHR_compute_shader_derivatives");
    else if (group == DERIVATIVE_QUADS && (x % 2 || y % 2))
        REPORT(sema, end, DIAG_invalid_derivative_group,
               "local_size_x and local_size_y must be even");
    else if (group == DERIVATIVE_LINEAR && x * y * local_size(modes, 2) % 4)
        REPORT(sema, end, DIAG_invalid_derivative_group, "its size must be a multiple of four");
}
