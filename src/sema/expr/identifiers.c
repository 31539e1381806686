/* What a name in an expression stands for. */
#include "sema/availability.h"
#include "sema/constants/constants.h"
#include "sema/expr/internal.h"
#include "sema/nodes.h"
#include "sema/quirks/quirks.h"
#include "spirv/grammar/enums.h"

Expr *member_expr(Sema *sema, Location location, Expr *base, uint32_t member)
{
    const Member *declared = &type_struct_info(sema->types, base->type)->members[member];
    const BuiltinVariable *builtin = declared->qualifiers.builtin;
    if (builtin)
        require_permission(sema, location, builtin->name, &builtin->permission);
    if (declared->type == TYPE_ERROR)
        return sema_error_expr(sema, location);
    Expr *expr = make_unary(sema, location, EXPR_MEMBER, declared->type, base);
    expr->member = member;
    expr->precision = declared->qualifiers.precision & 3U;
    expr->flags = base->flags & EXPR_IS_NONUNIFORM;
    return expr_is_folded(base) && type_is_struct(base->type) ? fold_if_possible(sema, expr) : expr;
}

/* 0 for any other built-in than the indices of an EXT mesh. */
static uint32_t indexed_primitive(const BuiltinVariable *builtin)
{
    switch (builtin->spirv_builtin) {
    case SpvBuiltInPrimitivePointIndicesEXT: return PRIMITIVE_POINTS;
    case SpvBuiltInPrimitiveLineIndicesEXT: return PRIMITIVE_LINES;
    case SpvBuiltInPrimitiveTriangleIndicesEXT: return PRIMITIVE_TRIANGLES;
    default: return 0;
    }
}

NOT_INLINED static void use_builtin(Sema *sema, Location location, Variable *variable)
{
    const BuiltinVariable *builtin = variable->qualifiers.builtin;
    if (variable->name)
        require_permission(sema, location, builtin->name, &builtin->permission);
    if (builtin->spirv_builtin == SpvBuiltInWorkgroupSize &&
        !modes_have_local_size(&sema->unit->modes))
        REPORT(sema, location, DIAG_workgroup_size_unknown);
    uint32_t primitive = indexed_primitive(builtin);
    if (primitive &&
        modes_value_or(&sema->unit->modes, MODE_OUTPUT_PRIMITIVE, primitive) != primitive)
        REPORT(sema, location, DIAG_indices_of_other_primitive, builtin->name);
    if (quirk_declares_once_named(sema, variable, primitive != 0))
        list_global(sema, variable);
}

static Expr *use_variable(Sema *sema, Location location, Variable *variable)
{
    if (variable->qualifiers.builtin)
        use_builtin(sema, location, variable);
    variable->is_used = true;
    /* Only the Vulkan memory model can say this of what a reference points to. */
    if (qualifiers_have(&variable->qualifiers, QUALIFIERS_COHERENT | QUALIFIER_NONPRIVATE) &&
        type_kind(variable->type) == KIND_REFERENCE) {
        sema->unit->flags |= UNIT_VULKAN_MEMORY_MODEL;
        sema->unit->memory_model_requests++;
        note_memory_model_cause(sema, location);
    }
    Expr *expr = variable_expr(sema, location, variable);
    if (variable->qualifiers.storage != STORAGE_CONST || !variable->value ||
        expr_is_specialized(expr))
        return expr;
    Expr *constant = make_constant(sema, location, variable->type, variable->value);
    constant->precision = expr->precision;
    constant->constant.original = expr;
    return constant;
}

void record_call(Sema *sema, CallSite site)
{
    if (sema->function)
        VECTOR_PUSH(sema->arena, &sema->function->calls, site);
    else
        VECTOR_PUSH(sema->arena, &sema->unit->calls, site);
}

/* A function's name where it is not called, which is its first overload. It counts as called. */
static Expr *function_expr(Sema *sema, Identifier id)
{
    Function *function = word_of(sema, id.name)->functions->first_overload;
    if (function->instruction) {
        REPORT(sema, id.location, DIAG_not_a_variable, id.name->text, "an instruction");
        return sema_error_expr(sema, id.location);
    }
    Expr *expr = expr_new(sema->arena, EXPR_FUNCTION, TYPE_FUNCTION, id.location);
    expr->function = function;
    record_call(sema, (CallSite){function, id.location});
    return expr;
}

NOT_INLINED static Expr *use_symbol(Sema *sema, Identifier id, const Symbol *symbol)
{
    /* GLSL 1.10 lets a function and a variable share a name. */
    while (symbol && symbol->kind == SYMBOL_FUNCTION && symbol->shadowed &&
           sema->dialect->version == 110)
        symbol = symbol->shadowed;
    if (!symbol) {
        report_undeclared(sema, id, DIAG_undeclared_name);
        return sema_error_expr(sema, id.location);
    }
    if (symbol->kind == SYMBOL_VARIABLE)
        return use_variable(sema, id.location, symbol->variable);
    if (symbol->kind == SYMBOL_MEMBER) {
        Expr *block = use_variable(sema, id.location, symbol->variable);
        return member_expr(sema, id.location, block, symbol->member);
    }
    if (symbol->kind == SYMBOL_FUNCTION && has_feature(sema, FEATURE_function_argument))
        return function_expr(sema, id);
    REPORT(sema, id.location, DIAG_not_a_variable, id.name->text,
           symbol->kind == SYMBOL_FUNCTION ? "a function" : "the name of a block");
    return sema_error_expr(sema, id.location);
}

/* For most variables there is nothing to check or to fold. */
static bool is_plain_to_name(const Variable *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    return SHORT_WAYS && qualifiers->storage != STORAGE_CONST && !qualifiers->flags &&
           !qualifiers->builtin;
}

Expr *sema_identifier(Sema *sema, Identifier id)
{
    const Symbol *symbol = find_symbol(sema, id.name);
    if (sema->index)
        sema_note_name(sema, id, NAMING_USES);
    if (!symbol || symbol->kind != SYMBOL_VARIABLE || !is_plain_to_name(symbol->variable))
        return use_symbol(sema, id, symbol);
    Variable *variable = symbol->variable;
    variable->is_used = true;
    Expr *expr = expr_new(sema->arena, EXPR_VARIABLE, variable->type, id.location);
    expr->variable = variable;
    expr->precision = variable->qualifiers.precision & 3U;
    return expr;
}
