/* Which types glslang tells apart or takes for one, where SPIR-V would allow either. */
#include "ast/walk.h"
#include "codegen/quirks/quirks.h"

/* Structs */

StructVariant quirk_struct_variant(const StructType *info, const Placement *placement)
{
    bool is_nested = !info->is_block && ((info->contents & CONTAINS_MATRIX) || info->depth > 1);
    Packing named = placement->lent_packing;
    if (placement_flags(placement) & QUALIFIER_NAMED_PACKING)
        named = placement->packing;
    return (StructVariant){
        .packing = placement->packing,
        .named_packing = is_nested ? named : PACKING_NONE,
        .matrix_order = placement->matrix_order,
        .has_lent_order = placement->matrix_order && !placement->packing && !placement->qualifiers,
        .referent = placement->referent,
    };
}

void quirk_offer_as_result_pair(Codegen *gen, Id structure)
{
    if (spirv_operands_of(&gen->spirv, structure).count == 2)
        spirv_share_global(&gen->spirv, structure);
}

/* The result of ?: */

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

Placement quirk_conditional_placement(const Codegen *gen, const Expr *expr)
{
    TypeId element = type_without_arrays(gen->types, expr->type);
    if (!type_is_struct(element))
        return (Placement){0};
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
    return placement;
}

Placement quirk_select_placement(const Expr *expr)
{
    const Expr *arm = expr->if_true;
    uint64_t flags = arm->kind == EXPR_VARIABLE ? arm->variable->qualifiers.flags : 0;
    return (Placement){.inherited = flags & QUALIFIER_INVARIANT};
}

/* Textures */

/* By Variable.index. */
static const bool *find_passed_variables(Codegen *gen)
{
    bool *is_passed = ARENA_ARRAY(gen->arena, bool, gen->compilation->variable_count);
    Walk walk = {.arena = gen->arena};
    walk_add_unit(&walk, gen->unit);
    for (const Expr *expr; (expr = walk_next_anywhere(&walk));) {
        for (uint32_t i = 0; expr->kind == EXPR_CALL && i < expr->argument_count; i++) {
            if (expr->arguments[i]->kind == EXPR_VARIABLE)
                is_passed[expr->arguments[i]->variable->index] = true;
        }
    }
    return is_passed;
}

const Variable *quirk_depth_texture(Codegen *gen, const Expr *constructor)
{
    const Expr *texture = constructor->arguments[0];
    if (texture->kind != EXPR_VARIABLE || gen->variables[texture->variable->index] ||
        !image_has(constructor->arguments[1]->type, IMAGE_SHADOW))
        return NULL;
    if (!gen->passed_variables)
        gen->passed_variables = find_passed_variables(gen);
    /* The hint is part of the type, which would no longer be that of a parameter. */
    if (gen->passed_variables[texture->variable->index])
        return NULL;
    Variable *hinted = arena_copy(gen->arena, texture->variable, sizeof *hinted);
    hinted->type |= IMAGE_SHADOW;
    return hinted;
}
