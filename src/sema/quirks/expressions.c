/* What glslang leaves to run time, and where it hands precision and nonuniformEXT on. */
#include "sema/qualifiers/qualifiers.h"
#include "sema/quirks/quirks.h"

bool quirk_specializes_late(const Sema *sema, const Expr *expr)
{
    if (expr->kind != EXPR_CONSTRUCT || type_kind(expr->type) == KIND_PARAMETERIZED)
        return false;
    if (has_extension(sema, GL_EXT_spec_constant_composites))
        return true;
    return type_is_vector(expr->type) &&
           (type_scalar(expr->type) == SCALAR_FLOAT || !scalar_is_float(type_scalar(expr->type)));
}

bool quirk_builds_list_at_run_time(const Sema *sema, TypeId type, uint32_t item_count)
{
    return !has_extension(sema, GL_EXT_spec_constant_composites) ||
           (item_count <= 1 && !type_is_array(type));
}

bool quirk_converts_at_run_time(const Sema *sema, const Expr *constant)
{
    return type_is_family(sema->types, constant->type, FAMILY_COOPERATIVE_VECTOR);
}

bool quirk_loses_nonuniform(const Expr *binary)
{
    return binary->op == OP_MULTIPLY && type_is_matrix(binary->left->type) &&
           type_is_matrix(binary->right->type);
}

bool quirk_inherits_precision(const Sema *sema, TypeId type)
{
    return takes_precision(sema, type) || component_kind(sema, type) == SCALAR_FLOAT16;
}

void quirk_raise_argument_precision(const Sema *sema, Expr *argument)
{
    if (argument->kind == EXPR_BUILTIN && argument->argument_count == 1 &&
        takes_precision(sema, argument->type) && argument->operation_precision &&
        argument->arguments[0]->precision > argument->precision)
        argument->precision = argument->arguments[0]->precision;
}

Precision quirk_folded_binary_precision(const Expr *binary)
{
    if (expr_is_linear_product(binary))
        return PRECISION_NONE;
    bool follows_right = type_is_scalar(binary->left->type) && !type_is_scalar(binary->type);
    return (Precision)(follows_right ? binary->right : binary->left)->precision;
}

void quirk_settle_folded_call(Expr *folded, const Expr *call)
{
    if (call->builtin->function->fold == FOLD_matrixCompMult)
        folded->precision = call->arguments[0]->precision;
}

bool quirk_types_call_late(const Sema *sema, const Expr *call)
{
    return call->kind == EXPR_BUILTIN &&
           type_is_family(sema->types, call->type, FAMILY_LONG_VECTOR);
}

Precision quirk_late_call_precision(const Sema *sema, const Expr *call)
{
    for (uint32_t i = 0; i < call->argument_count; i++) {
        if (type_is_family(sema->types, call->arguments[i]->type, FAMILY_LONG_VECTOR))
            return (Precision)call->arguments[i]->precision;
    }
    return PRECISION_NONE;
}
