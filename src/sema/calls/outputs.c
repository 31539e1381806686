/* Passes an `out` argument whose type is not its parameter's through a temporary. */
#include "sema/calls/internal.h"
#include "sema/expr/expr.h"
#include "sema/nodes.h"
#include "sema/quirks/quirks.h"

static Expr *temporary(Sema *sema, Location location, const char *name, TypeId type,
                       uint8_t precision)
{
    const Name *interned = name_intern_string(sema->compilation->names, name);
    Variable *variable = variable_new(sema->compilation, interned, type, location);
    variable->qualifiers.precision = precision;
    return variable_expr(sema, location, variable);
}

static bool converts_on_return(const Sema *sema, const Expr *call, const Signature *signature,
                               uint32_t index)
{
    const Parameter *parameter = &signature->parameters[index];
    return (parameter->direction & DIRECTION_OUT) &&
           (!types_equal(sema->types, parameter->type, call->arguments[index]->type) ||
            quirk_returns_by_copy(sema, call, parameter->type));
}

static Expr *result_temporary(Sema *sema, const Expr *call)
{
    Expr *result = temporary(sema, call->location, "tempReturn", call->type,
                             quirk_kept_result_precision(call));
    if (call->kind == EXPR_CALL)
        result->variable->qualifiers.flags = call->function->result_flags & QUALIFIER_PRECISE;
    if (quirk_keeps_result_in_global(call))
        result->variable->qualifiers.storage = STORAGE_GLOBAL;
    return result;
}

/* f(x) whose `out` parameter has another type than x is (result = f(t), x = t, result). */
Expr *convert_outputs(Sema *sema, Expr *call, const Signature *signature)
{
    Location location = call->location;
    Expr *sequence = NULL;
    Expr *result = NULL;
    for (uint32_t i = 0; i < signature->parameter_count; i++) {
        if (!converts_on_return(sema, call, signature, i))
            continue;
        if (!sequence && call->type != TYPE_VOID) {
            result = result_temporary(sema, call);
            sequence = make_assignment(sema, location, OP_NONE, result, call);
        }
        const Parameter *parameter = &signature->parameters[i];
        Expr *target = call->arguments[i];
        uint8_t precision =
            parameter->type == target->type ? target->precision : parameter->precision;
        call->arguments[i] = temporary(sema, location, "tempArg", parameter->type, precision);
        Expr *returned = variable_expr(sema, location, call->arguments[i]->variable);
        Expr *copy = make_assignment(sema, location, OP_NONE, target, returned);
        returned->variable->output =
            arena_copy(sema->arena, &(ConvertedOutput){call, copy}, sizeof(ConvertedOutput));
        sequence =
            make_pair(sema, location, EXPR_COMMA, TYPE_VOID, sequence ? sequence : call, copy);
    }
    if (!result)
        return sequence ? sequence : call;
    sequence =
        sema_comma(sema, location, sequence, variable_expr(sema, location, result->variable));
    sequence->flags = call->flags & EXPR_IS_NONUNIFORM;
    return sequence;
}
