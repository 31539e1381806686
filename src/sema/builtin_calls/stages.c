/* Rules for the built-in functions that are tied to a stage. */
#include "sema/builtin_calls/internal.h"
#include "sema/nodes.h"

static void require_unconditional(Sema *sema, const Expr *call)
{
    bool is_in_main = sema->function && sema->function == sema->unit->entry_point;
    if (!is_in_main || sema->control_depth || sema->has_returned)
        REPORT(sema, call->location, DIAG_misplaced_call, call->builtin->function->name);
}

void check_barrier(Sema *sema, const Expr *call)
{
    if (in_stage(sema, IN_TESS_CONTROL))
        require_unconditional(sema, call);
}

static void advance_interlock(Sema *sema, const Expr *call, InterlockState from, const char *rule)
{
    require_unconditional(sema, call);
    if (sema->interlock == from)
        sema->interlock = (InterlockState)(from + 1);
    else
        REPORT(sema, call->location, DIAG_invalid_builtin_call, call->builtin->function->name,
               rule);
}

void check_begin_interlock(Sema *sema, const Expr *call)
{
    advance_interlock(sema, call, BEFORE_INTERLOCK, "it can be called only once");
}

void check_end_interlock(Sema *sema, const Expr *call)
{
    advance_interlock(sema, call, IN_INTERLOCK,
                      "it can be called only once, after beginInvocationInterlockARB");
}

void check_emit_stream(Sema *sema, const Expr *call)
{
    (void)call;
    sema->unit->flags |= UNIT_MULTIPLE_STREAMS;
}

static bool selects_struct_member(const Sema *sema, const Expr *expr)
{
    for (; expr; expr = expr_access_base(expr)) {
        if (expr->kind == EXPR_MEMBER && !type_is_block(sema->types, expr->operand->type))
            return true;
    }
    return false;
}

void check_interpolate(Sema *sema, const Expr *call)
{
    const Expr *interpolant = call->arguments[0];
    const Variable *root = expr_root_variable(interpolant);
    bool selects_components =
        interpolant->kind == EXPR_SWIZZLE ||
        (interpolant->kind == EXPR_INDEX && type_is_vector(interpolant->left->type));
    if (!root || root->qualifiers.storage != STORAGE_IN ||
        (selects_components && !dialect_since(sema->dialect, NEVER, 440)) ||
        (is_es(sema) && selects_struct_member(sema, interpolant)))
        fail_on(sema, interpolant, call->location, DIAG_invalid_builtin_call,
                call->builtin->function->name,
                "its first argument must be an input, or an element of one");
}

void check_interpolate_at_vertex(Sema *sema, const Expr *call)
{
    const Expr *interpolant = call->arguments[0];
    const Qualifiers *declared = expr_declared_qualifiers(sema->types, interpolant);
    const Variable *root = expr_root_variable(interpolant);
    if (!root || !declared ||
        !((declared->flags | root->qualifiers.flags) & QUALIFIER_EXPLICIT_INTERPOLATION))
        fail_on(sema, interpolant, call->location, DIAG_invalid_builtin_call,
                call->builtin->function->name,
                "its first argument must be an input that is declared '__explicitInterpAMD'");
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
    /* The NV instructions take the location itself, which may be specialized. */
    if (storage == STORAGE_LOCAL ? !expr_is_constant(argument) : !expr_is_folded(argument))
        fail_on(sema, argument, call->location, DIAG_argument_not_constant, function->form + 1);
    else if (storage != STORAGE_LOCAL &&
             !unit_find_located(sema->arena, &sema->located, sema->unit, storage,
                                (uint32_t)argument->constant.values[0].u))
        fail_on(sema, argument, call->location, DIAG_invalid_builtin_call, function->name,
                "no variable of the right storage is declared at that location");
}
