/* Unary, binary, conditional and comma operators. */
#include "sema/advice/advice.h"
#include "sema/constants/constants.h"
#include "sema/expr/internal.h"
#include "sema/nodes.h"
#include "sema/quirks/quirks.h"

static bool has_arithmetic(ScalarKind scalar)
{
    return scalar != SCALAR_BOOL && !scalar_is_storage_float(scalar);
}

static bool unary_accepts(const Sema *sema, Operator op, TypeId type)
{
    if (!type_has_components(sema->types, type))
        return false;
    if (op == OP_LOGICAL_NOT)
        return type == TYPE_BOOL;
    if (op == OP_BIT_NOT)
        return scalar_is_integer(type_scalar(type));
    return has_arithmetic(type_scalar(type));
}

/* OP_NONE is unary plus. */
Expr *sema_unary(Sema *sema, Location location, Operator op, Expr *operand)
{
    if (expr_is_error(operand))
        return operand;
    if (!unary_accepts(sema, op, operand->type))
        return fail_on(sema, operand, location, DIAG_invalid_operand,
                       op == OP_NONE ? "+" : operator_spelling(op), spell(sema, operand->type));
    if (op == OP_NONE)
        return operand;
    if (op == OP_BIT_NOT) {
        sema_require(sema, location, FEATURE_integer_operators);
        check_cooperative_operator(sema, op, operand);
    }
    if (op >= OP_PRE_INCREMENT && !check_writable(sema, location, operand))
        return sema_error_expr(sema, location);
    check_readable(sema, operand);
    require_arithmetic(sema, location, operand->type);
    Expr *expr = make_unary(sema, location, EXPR_UNARY, operand->type, operand);
    expr->op = (uint8_t)op;
    expr->precision = operand->precision;
    expr->flags = operand->flags & EXPR_IS_NONUNIFORM;
    if (!expr_is_constant(operand))
        return expr;
    propagate_specialization(expr);
    return fold_if_possible(sema, expr);
}

static TypeId componentwise_type(TypeId left, TypeId right)
{
    if (type_is_scalar(left))
        return right;
    return type_is_scalar(right) || left == right ? left : TYPE_ERROR;
}

static TypeId product_type(TypeId left, TypeId right)
{
    ScalarKind scalar = type_scalar(left);
    if (type_is_matrix(left) && !type_is_scalar(right)) {
        if (type_columns(left) != type_rows(right))
            return TYPE_ERROR;
        return type_is_matrix(right) ? TYPE_MATRIX(scalar, type_columns(right), type_rows(left))
                                     : TYPE_VECTOR(scalar, type_rows(left));
    }
    if (type_is_vector(left) && type_is_matrix(right))
        return type_rows(left) == type_rows(right) ? TYPE_VECTOR(scalar, type_columns(right))
                                                   : TYPE_ERROR;
    return componentwise_type(left, right);
}

static TypeId arithmetic_type(Operator op, TypeId left, TypeId right)
{
    return op == OP_MULTIPLY ? product_type(left, right) : componentwise_type(left, right);
}

static TypeId shift_type(TypeId left, TypeId right)
{
    bool are_integers =
        scalar_is_integer(type_scalar(left)) && scalar_is_integer(type_scalar(right));
    bool shapes_fit = type_is_scalar(right) || type_rows(left) == type_rows(right);
    return are_integers && shapes_fit ? left : TYPE_ERROR;
}

TypeId binary_result_type(Operator op, TypeId left, TypeId right)
{
    ScalarKind scalar = type_scalar(left);
    if (operator_is_shift(op))
        return shift_type(left, right);
    if (op >= OP_LOGICAL_AND)
        return left == TYPE_BOOL && right == TYPE_BOOL ? TYPE_BOOL : TYPE_ERROR;
    if (op >= OP_EQUAL)
        return left == right && !scalar_is_storage_float(scalar) ? TYPE_BOOL : TYPE_ERROR;
    if (!has_arithmetic(scalar))
        return TYPE_ERROR;
    if (op >= OP_LESS)
        return left == right && type_is_scalar(left) ? TYPE_BOOL : TYPE_ERROR;
    if (op >= OP_REMAINDER && !scalar_is_integer(scalar))
        return TYPE_ERROR;
    return arithmetic_type(op, left, right);
}

/* Converts the operands, and returns the result's type or TYPE_ERROR. */
static TypeId prepare_operands(Sema *sema, Operator op, Expr **left, Expr **right)
{
    TypeId type = (*left)->type;
    if (!type_is_numeric(type) || !type_is_numeric((*right)->type)) {
        if (type_kind(type) == KIND_PARAMETERIZED ||
            type_kind((*right)->type) == KIND_PARAMETERIZED)
            return prepare_parameterized_operands(sema, op, left, right);
        bool is_comparable =
            (type_is_array(type) || type_is_struct(type)) &&
            !contains(sema, type,
                      CONTAINS_REFERENCE | CONTAINS_COOPERATIVE | CONTAINS_BFLOAT16 |
                          CONTAINS_SMALL_FLOAT | CONTAINS_TENSOR_ADDRESSING);
        bool is_equality = op == OP_EQUAL || op == OP_NOT_EQUAL;
        return is_equality && is_comparable && types_equal(sema->types, type, (*right)->type)
                   ? TYPE_BOOL
                   : TYPE_ERROR;
    }
    if (type_scalar(type) != type_scalar((*right)->type) && !operator_is_shift(op) &&
        !convert_to_common_scalar(sema, left, right))
        return TYPE_ERROR;
    return binary_result_type(op, (*left)->type, (*right)->type);
}

static Expr *fail_binary(Sema *sema, Location location, Operator op, const Expr *left,
                         const Expr *right)
{
    REPORT(sema, location, DIAG_invalid_operands, operator_spelling(op), spell(sema, left->type),
           spell(sema, right->type));
    diag_underline(sema->diagnostics, (Range){left->range.first, right->range.last});
    explain_operands(sema, op, left->type, right->type);
    return sema_error_expr(sema, location);
}

/* The operands have been checked and converted. */
static Expr *finish_binary(Sema *sema, Location location, Operator op, TypeId type, Expr *a,
                           Expr *b)
{
    Expr *expr = make_pair(sema, location, EXPR_BINARY, type, a, b);
    expr->op = (uint8_t)op;
    if (!quirk_loses_nonuniform(expr))
        expr->flags = (a->flags | b->flags) & EXPR_IS_NONUNIFORM;
    settle_precision(sema, expr);
    advise_on_operation(sema, expr);
    if (!expr_is_constant(a) || !expr_is_constant(b))
        return expr;
    /* Structs and arrays are compared by their parts, and floats only at run time. */
    if ((expr_is_specialized(a) || expr_is_specialized(b)) &&
        !contains(sema, a->type, CONTAINS_FLOAT16 | CONTAINS_FLOAT32 | CONTAINS_DOUBLE))
        propagate_specialization(expr);
    Expr *folded = fold_if_possible(sema, expr);
    if (folded != expr && folded->precision)
        folded->precision = quirk_folded_binary_precision(expr) & 3U;
    return folded;
}

NOT_INLINED static Expr *make_any_binary(Sema *sema, Location location, Operator op, Expr *left,
                                         Expr *right)
{
    if (expr_is_error(left) || expr_is_error(right))
        return sema_error_expr(sema, location);
    if (op >= OP_REMAINDER && op <= OP_BIT_XOR)
        sema_require(sema, location, FEATURE_integer_operators);
    check_readable(sema, left);
    check_readable(sema, right);
    if (type_kind(left->type) == KIND_REFERENCE || type_kind(right->type) == KIND_REFERENCE) {
        Expr *expr = reference_binary(sema, location, op, left, right);
        return expr ? expr : fail_binary(sema, location, op, left, right);
    }
    Expr *a = left;
    Expr *b = right;
    TypeId type = prepare_operands(sema, op, &a, &b);
    if (type == TYPE_ERROR)
        return fail_binary(sema, location, op, left, right);
    if (!type_is_numeric(a->type) && !check_fixed_whole_value(sema, location, a, "compared"))
        return sema_error_expr(sema, location);
    require_arithmetic(sema, location, left->type);
    if (right->type != left->type)
        require_arithmetic(sema, location, right->type);
    return finish_binary(sema, location, op, type, a, b);
}

static bool is_int_or_uint(const Expr *operand)
{
    return operand->type == TYPE_INT || operand->type == TYPE_UINT;
}

/* For arithmetic, shifts and bits, with an int or a uint on each side. */
NOT_INLINED static Expr *make_integer_binary(Sema *sema, Location location, Operator op, Expr *left,
                                             Expr *right)
{
    if (op >= OP_REMAINDER)
        sema_require(sema, location, FEATURE_integer_operators);
    check_readable(sema, left);
    check_readable(sema, right);
    Expr *a = left;
    Expr *b = right;
    if (a->type != b->type && !operator_is_shift(op) && !convert_to_common_scalar(sema, &a, &b))
        return fail_binary(sema, location, op, left, right);
    return finish_binary(sema, location, op, a->type, a, b);
}

static bool is_plain_float(const Expr *operand)
{
    return type_is_numeric(operand->type) && type_scalar(operand->type) == SCALAR_FLOAT &&
           !(operand->flags & (EXPR_IS_NONUNIFORM | EXPR_IS_SPECIALIZED));
}

/* Most operations are on indices, or are arithmetic on floats with nothing to convert or fold. */
Expr *sema_binary(Sema *sema, Location location, Operator op, Expr *left, Expr *right)
{
    if (SHORT_WAYS && is_int_or_uint(left) && is_int_or_uint(right) && op <= OP_BIT_XOR)
        return make_integer_binary(sema, location, op, left, right);
    bool is_plain = SHORT_WAYS && op >= OP_ADD && op <= OP_DIVIDE && is_plain_float(left) &&
                    is_plain_float(right) && !(expr_is_folded(left) && expr_is_folded(right));
    TypeId type = is_plain ? arithmetic_type(op, left->type, right->type) : TYPE_ERROR;
    if (type == TYPE_ERROR)
        return make_any_binary(sema, location, op, left, right);
    check_readable(sema, left);
    check_readable(sema, right);
    Expr *expr = make_pair(sema, location, EXPR_BINARY, type, left, right);
    expr->op = (uint8_t)op;
    settle_pair_precision(sema, expr);
    if (op == OP_DIVIDE)
        advise_on_operation(sema, expr);
    return expr;
}

Expr *sema_condition(Sema *sema, Expr *condition)
{
    if (condition->type != TYPE_BOOL && !expr_is_error(condition)) {
        Expr *error = fail_on(sema, condition, condition->location, DIAG_condition_not_bool,
                              spell(sema, condition->type));
        explain_condition(sema, condition);
        return error;
    }
    check_readable(sema, condition);
    advise_on_condition(sema, condition);
    return condition;
}

static bool unify_arms(Sema *sema, Expr **if_true, Expr **if_false)
{
    if (converts_implicitly(sema, (*if_false)->type, (*if_true)->type))
        *if_false = convert_implicitly(sema, *if_false, (*if_true)->type);
    else
        *if_true = convert_implicitly(sema, *if_true, (*if_false)->type);
    return *if_true != NULL;
}

Expr *sema_select(Sema *sema, Location location, Expr *condition, Expr *if_true, Expr *if_false)
{
    condition = sema_condition(sema, condition);
    if (expr_is_error(condition) || expr_is_error(if_true) || expr_is_error(if_false))
        return sema_error_expr(sema, location);
    check_readable(sema, if_true);
    check_readable(sema, if_false);
    Expr *a = if_true;
    Expr *b = if_false;
    if (!unify_arms(sema, &a, &b)) {
        REPORT(sema, location, DIAG_mismatched_arms, spell(sema, if_true->type),
               spell(sema, if_false->type));
        return sema_error_expr(sema, location);
    }
    if (!check_whole_value(sema, location, a, "selected"))
        return sema_error_expr(sema, location);
    if (expr_is_folded(condition) && expr_is_folded(a) && expr_is_folded(b))
        return condition->constant.values[0].u ? a : b;
    Expr *expr = expr_new(sema->arena, EXPR_SELECT, a->type, location);
    expr->condition = condition;
    expr->if_true = a;
    expr->if_false = b;
    expr->precision = a->precision > b->precision ? a->precision : b->precision;
    if (sema->dialect->target.spirv_version < SPIRV_1_4 && !type_is_scalar_or_vector(expr->type))
        expr->flags |= EXPR_IS_BRANCH;
    propagate_specialization(expr);
    return expr;
}

Expr *sema_comma(Sema *sema, Location location, Expr *left, Expr *right)
{
    if (expr_is_error(left) || expr_is_error(right))
        return sema_error_expr(sema, location);
    const Expr *function = left->type == TYPE_FUNCTION ? left : right;
    if (function->type == TYPE_FUNCTION)
        return fail_on(sema, function, function->location, DIAG_not_a_variable,
                       function->function->name->text, "a function");
    advise_on_comma(sema, location, left);
    /* Only in ESSL 1.00 is a sequence of constants a constant. */
    if (is_es(sema) && sema->dialect->version == 100 &&
        expr_is_folded(fold_where_required(sema, left)) &&
        expr_is_folded(fold_where_required(sema, right)))
        return fold_where_required(sema, right);
    Expr *expr = make_pair(sema, location, EXPR_COMMA, right->type, left, right);
    expr->precision = right->precision;
    return expr;
}
