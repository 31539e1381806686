/* Rules for the functions that take values of any type: messages, and saturating conversions. */
#include "sema/builtin_calls/internal.h"
#include "sema/expr/expr.h"

void check_message(Sema *sema, const Expr *call)
{
    for (uint32_t i = 0; i < call->argument_count; i++) {
        const Expr *argument = call->arguments[i];
        if (i == 0 && argument->kind != EXPR_STRING)
            reject_argument(sema, call, i, "its format must be a string literal");
        else if (i > 0 &&
                 (argument->type == TYPE_VOID || argument->type == TYPE_FUNCTION ||
                  contains(sema, argument->type, CONTAINS_OPAQUE | CONTAINS_UNSIZED_ARRAY)))
            reject_argument(sema, call, i, "it can only print values");
    }
}

static bool is_float8(TypeId type)
{
    return type_scalar(type) == SCALAR_E5M2 || type_scalar(type) == SCALAR_E4M3;
}

static const char *saturation_fault(Sema *sema, const Expr *call)
{
    TypeId result = call->arguments[0]->type;
    TypeId value = call->arguments[1]->type;
    if (!type_has_components(sema->types, result) || !is_float8(result))
        return "the result must have floate5m2_t or floate4m3_t components";
    if (!type_has_components(sema->types, value) || is_float8(value))
        return "the value must have components of another numeric type";
    if (type_is_cooperative_matrix(sema->types, result) && !type_is_scalar(value))
        return cooperative_matrix_fault(sema, result, (Exprs){&call->arguments[1], 1, 1});
    return types_have_same_shape(as_core_vector(sema, result), as_core_vector(sema, value))
               ? NULL
               : "the result and the value must have the same shape";
}

void check_saturated_convert(Sema *sema, const Expr *call)
{
    const char *fault = saturation_fault(sema, call);
    if (fault)
        REPORT(sema, call->location, DIAG_invalid_saturation, spell(sema, call->arguments[1]->type),
               spell(sema, call->arguments[0]->type), fault);
}
