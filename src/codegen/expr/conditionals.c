/* The ?: operator: one instruction if both arms are at hand, or else a branch and a temporary. */
#include "codegen/core/debug_hooks.h"
#include "codegen/expr/kinds.h"
#include "codegen/quirks/quirks.h"

bool can_select(const Codegen *gen, const Expr *expr)
{
    if (!quirk_is_selectable(expr->if_true) || !quirk_is_selectable(expr->if_false) ||
        type_is_cooperative_matrix(gen->types, expr->type) ||
        (type_kind(expr->type) == KIND_PARAMETERIZED &&
         !type_has_components(gen->types, expr->type)))
        return false;
    return targets_spirv(gen, SPIRV_1_4) || type_is_scalar_or_vector(expr->type) ||
           type_kind(expr->type) == KIND_REFERENCE;
}

static Id emit_select(Codegen *gen, const Expr *expr, Id condition)
{
    Placement placement = quirk_select_placement(expr);
    Id type = placed_type(gen, expr->type, &placement);
    Id if_true = emit_value(gen, expr->if_true);
    Id if_false = emit_value(gen, expr->if_false);
    debug_at(gen, expr->location);
    if (!targets_spirv(gen, SPIRV_1_4) && type_is_vector(expr->type))
        condition = emit_splat(gen, condition,
                               numeric_type(gen, type_with_scalar(expr->type, SCALAR_BOOL)), false);
    if_true = emit_relayout(gen, if_true, type);
    if_false = emit_relayout(gen, if_false, type);
    return emit_operation(gen, SpvOpSelect, type, WORDS(condition, if_true, if_false));
}

static Id result_variable(Codegen *gen, const Expr *expr)
{
    Placement placement = quirk_conditional_placement(gen, expr);
    Id type = placed_type(gen, expr->type, &placement);
    return temporary_variable(gen, type, NULL, is_relaxed(expr->precision));
}

static void emit_arm(Codegen *gen, const Expr *arm, Id result)
{
    Access value;
    emit_access(gen, arm, &value);
    if (result) {
        Access target;
        access_pointer(gen, &target, result);
        access_store(gen, &target, access_load(gen, &value, arm));
    }
}

void emit_conditional(Codegen *gen, const Expr *expr, Access *access)
{
    Id condition = emit_value(gen, expr->condition);
    if (can_select(gen, expr)) {
        access_value(gen, access, emit_select(gen, expr, condition));
        return;
    }
    Id result = expr->type == TYPE_VOID ? 0 : result_variable(gen, expr);
    Branch branch = begin_branch(gen, condition, SpvSelectionControlMaskNone);
    emit_arm(gen, expr->if_true, result);
    begin_else(gen, &branch);
    emit_arm(gen, expr->if_false, result);
    end_branch(gen, &branch);
    if (result)
        access_pointer(gen, access, result);
    else
        access_value(gen, access, 0);
}
