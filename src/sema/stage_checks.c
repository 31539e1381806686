/* Rules for the built-in functions that are tied to a stage. */
#include "sema/internal.h"

void check_barrier(Sema *sema, const Expr *call)
{
    if (!in_stage(sema, IN_TESS_CONTROL))
        return;
    bool is_in_main = sema->function && sema->function == sema->unit->entry_point;
    if (!is_in_main || sema->control_depth || sema->has_returned)
        REPORT(sema, call->location, DIAG_misplaced_call, call->builtin->function->name);
}

void check_emit_stream(Sema *sema, const Expr *call)
{
    (void)call;
    sema->unit->flags |= UNIT_MULTIPLE_STREAMS;
}

void check_interpolate(Sema *sema, const Expr *call)
{
    const Expr *interpolant = call->arguments[0];
    const Variable *root = expr_root_variable(interpolant);
    bool selects_components =
        interpolant->kind == EXPR_SWIZZLE ||
        (interpolant->kind == EXPR_INDEX && type_is_vector(interpolant->left->type));
    if (!root || root->qualifiers.storage != STORAGE_IN ||
        (selects_components && !dialect_since(sema->dialect, NEVER, 440)))
        fail_on(sema, interpolant, call->location, DIAG_invalid_builtin_call,
                call->builtin->function->name,
                "its first argument must be an input, or an element of one");
}

static Storage located_storage(const Lowering *lowering, uint32_t argument)
{
    for (uint32_t i = 0; i < lowering->operand_count; i++) {
        const OperandTemplate *operand = &lowering->operands[i];
        if (operand->kind >= OPERAND_RAY_PAYLOAD && operand->value == argument)
            return operand_storage(operand->kind);
    }
    return STORAGE_LOCAL;
}

void check_ray_payload(Sema *sema, const Expr *call)
{
    const BuiltinFunction *function = call->builtin->function;
    const Expr *argument = call->arguments[function->form];
    Storage storage = located_storage(&function->lowering, function->form);
    if (!expr_is_constant(argument) || storage == STORAGE_LOCAL)
        return;
    if (!expr_is_folded(argument) ||
        !unit_find_located(sema->unit, storage, (uint32_t)argument->constant.values[0].u))
        fail_on(sema, argument, call->location, DIAG_invalid_builtin_call, function->name,
                "no variable of the right storage is declared at that location");
}
