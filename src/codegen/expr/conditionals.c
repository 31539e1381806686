/* The ?: operator: one instruction if both arms are at hand, or else a branch and a temporary. */
#include "codegen/core/debug_hooks.h"

/* A reference made of a constant counts as a constant, though it is converted at run time. */
static bool is_selectable(const Expr *arm)
{
    if (arm->kind == EXPR_CONVERT && type_kind(arm->type) == KIND_REFERENCE)
        return expr_is_folded(arm->operand);
    return arm->kind == EXPR_VARIABLE || expr_is_constant(arm);
}

bool can_select(const Codegen *gen, const Expr *expr)
{
    if (!is_selectable(expr->if_true) || !is_selectable(expr->if_false) ||
        type_is_cooperative_matrix(gen->types, expr->type) ||
        (type_kind(expr->type) == KIND_PARAMETERIZED &&
         !type_has_components(gen->types, expr->type)))
        return false;
    return targets_spirv(gen, SPIRV_1_4) || type_is_scalar_or_vector(expr->type) ||
           type_kind(expr->type) == KIND_REFERENCE;
}

static bool has_matrix_or_struct(const Codegen *gen, TypeId type)
{
    const StructType *info = type_struct_info(gen->types, type);
    uint32_t contents = 0;
    for (uint32_t i = 0; i < info->member_count; i++)
        contents |= type_contents(gen->types, info->members[i].type);
    return (contents & (CONTAINS_MATRIX | CONTAINS_STRUCT)) != 0;
}

/* The operand whose type an expression hands on, or NULL. */
static const Expr *type_source(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_ASSIGN: return expr->left;
    case EXPR_COMMA: return expr->right;
    case EXPR_SELECT: return expr->if_true;
    case EXPR_MEMBER:
        return type_kind(expr->operand->type) == KIND_REFERENCE ? NULL : expr->operand;
    default: return expr_access_base(expr);
    }
}

/* As in the reference, a struct from a block lends the result its matrix order and its identity,
 * though no offsets. */
static Id conditional_type(Codegen *gen, const Expr *expr)
{
    TypeId type = expr->type;
    TypeId element = type_without_arrays(gen->types, type);
    if (!type_is_struct(element))
        return plain_type(gen, type);
    /* From SPIR-V 1.5 on, a local variable may have no matrix order. */
    bool keeps_order =
        has_matrix_or_struct(gen, element) &&
        !(targets_spirv(gen, SPIRV_1_5) && (type_contents(gen->types, element) & CONTAINS_MATRIX));
    Placement placement = {0};
    for (; expr; expr = type_source(expr)) {
        if (expr->kind != EXPR_MEMBER)
            continue;
        const Qualifiers *member = &expr_member(gen->types, expr)->qualifiers;
        if (qualifiers_have(member, QUALIFIER_NAMED_PACKING))
            placement.lent_packing = (Packing)member->layout.packing;
        if (!placement.matrix_order && keeps_order)
            placement.matrix_order = (MatrixOrder)member->layout.matrix_order;
        if (type_kind(expr->operand->type) == KIND_REFERENCE)
            placement.referent = type_referent(expr->operand->type);
    }
    return placed_type(gen, type, &placement);
}

static Id emit_select(Codegen *gen, const Expr *expr, Id condition)
{
    /* As in the reference, an invariant struct lends the result a type of that kind. */
    Placement placement = {0};
    if (expr->if_true->kind == EXPR_VARIABLE)
        placement.inherited = expr->if_true->variable->qualifiers.flags & QUALIFIER_INVARIANT;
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
    Id result = 0;
    if (expr->type != TYPE_VOID)
        result =
            temporary_variable(gen, conditional_type(gen, expr), NULL, is_relaxed(expr->precision));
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
