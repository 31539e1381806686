/* Plain and compound assignment. */
#include "sema/advice/advice.h"
#include "sema/expr/internal.h"
#include "sema/nodes.h"

/* The right operand as `target op= value` takes it, or NULL. */
static Expr *compound_operand(Sema *sema, Operator op, TypeId target, Expr *value)
{
    if (!type_is_numeric(target) || !type_is_numeric(value->type))
        return parameterized_compound_operand(sema, op, target, value);
    if (!operator_is_shift(op) && value->type != target)
        value = convert_implicitly(sema, value, type_with_scalar(value->type, type_scalar(target)));
    return value && binary_result_type(op, target, value->type) == target ? value : NULL;
}

Expr *make_assignment(Sema *sema, Location location, Operator op, Expr *target, Expr *value)
{
    Expr *converted = op == OP_NONE ? convert_implicitly(sema, value, target->type)
                                    : compound_operand(sema, op, target->type, value);
    if (!converted && op == OP_NONE)
        return fail_to_convert(sema, value, location, target->type);
    if (!converted) {
        Expr *error =
            fail_on(sema, value, location, DIAG_invalid_compound_assignment, operator_spelling(op),
                    spell(sema, target->type), spell(sema, value->type));
        explain_operands(sema, op, target->type, value->type);
        return error;
    }
    Expr *expr = make_pair(sema, location, EXPR_ASSIGN, target->type, target, converted);
    expr->op = (uint8_t)op;
    settle_precision(sema, expr);
    advise_on_operation(sema, expr);
    return expr;
}

Expr *sema_assign(Sema *sema, Location location, Operator op, Expr *target, Expr *value)
{
    if (expr_is_error(target) || expr_is_error(value)) {
        if (sema->index)
            index_note_write(sema->index, target);
        return sema_error_expr(sema, location);
    }
    if (!check_fixed_whole_value(sema, location, target, "assigned") ||
        !check_writable(sema, location, target) ||
        (type_is_array(value->type) && !check_whole_value(sema, location, value, "assigned")))
        return sema_error_expr(sema, location);
    check_readable(sema, value);
    if (op >= OP_REMAINDER)
        sema_require(sema, location, FEATURE_integer_operators);
    if (!type_is_numeric(target->type))
        require_arithmetic(sema, location, target->type);
    if (type_kind(target->type) == KIND_REFERENCE && (op == OP_ADD || op == OP_SUBTRACT)) {
        value = sema_binary(sema, location, op, target, value);
        if (expr_is_error(value))
            return value;
        op = OP_NONE;
    }
    return make_assignment(sema, location, op, target, value);
}
