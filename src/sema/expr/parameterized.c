/* What sets long vectors, cooperative vectors and cooperative matrices apart in expressions. */
#include "sema/constants/constants.h"
#include "sema/expr/internal.h"
#include "sema/nodes.h"
#include "spirv/grammar/enums.h"

TypeId as_core_vector(const Sema *sema, TypeId type)
{
    if (!type_is_family(sema->types, type, FAMILY_LONG_VECTOR) ||
        type_has_specialized_length(sema->types, type))
        return type;
    uint32_t length = type_length(sema->types, type);
    return length >= 2 && length <= 4 ? TYPE_VECTOR(type_scalar(type), length) : type;
}

Expr *retype(Sema *sema, Expr *expr, TypeId type)
{
    if (expr->type == type)
        return expr;
    Expr *conversion = make_unary(sema, expr->location, EXPR_CONVERT, type, expr);
    conversion->precision = expr->precision;
    return fold_if_possible(sema, conversion);
}

static bool is_cooperative(const Sema *sema, TypeId type)
{
    return contains(sema, type, CONTAINS_COOPERATIVE);
}

/* The cooperative types have fewer operators than vectors do. */
static bool family_allows(const Sema *sema, Operator op, TypeId whole, bool with_scalar)
{
    if (with_scalar)
        return op == OP_MULTIPLY || !is_cooperative(sema, whole);
    if (op == OP_MULTIPLY)
        return !type_is_family(sema->types, whole, FAMILY_COOPERATIVE_MATRIX_NV);
    return op < OP_LESS || !type_is_cooperative_matrix(sema->types, whole);
}

/* An operator applies where it would to a two-component vector in the same place. */
static TypeId result_type(const Sema *sema, Operator op, TypeId left, TypeId right)
{
    if (!type_is_scalar(left) && type_kind(left) != KIND_PARAMETERIZED)
        return binary_result_type(op, left, right);
    TypeId whole = type_is_scalar(left) ? right : left;
    bool with_scalar = type_is_scalar(left) || type_is_scalar(right);
    if ((!with_scalar && !types_have_same_shape(left, right)) ||
        !family_allows(sema, op, whole, with_scalar))
        return TYPE_ERROR;
    TypeId result =
        binary_result_type(op, type_vector(type_scalar(left), type_is_scalar(left) ? 1 : 2),
                           type_vector(type_scalar(right), type_is_scalar(right) ? 1 : 2));
    return type_is_vector(result) ? whole : result;
}

/* Nothing converts to or from a cooperative type, but a vector's scalar factor is converted. */
static bool unify_components(Sema *sema, Expr **left, Expr **right)
{
    Expr **whole = type_is_scalar((*left)->type) ? right : left;
    Expr **other = whole == left ? right : left;
    ScalarKind scalar = type_scalar((*whole)->type);
    if (!is_cooperative(sema, (*whole)->type))
        return convert_to_common_scalar(sema, left, right);
    if (type_scalar((*other)->type) == scalar)
        return true;
    if (type_is_cooperative_matrix(sema->types, (*whole)->type))
        return false;
    *other = convert_implicitly(sema, *other, TYPE_SCALAR(scalar));
    return *other != NULL;
}

static bool is_core_composite(TypeId type)
{
    return type_is_vector(type) || type_is_matrix(type);
}

void check_cooperative_operator(Sema *sema, Operator op, const Expr *operand)
{
    bool is_for_integers = op == OP_BIT_NOT || (op >= OP_REMAINDER && op <= OP_BIT_XOR);
    if (is_for_integers && type_is_cooperative_matrix(sema->types, operand->type))
        REPORT(sema, operand->location, DIAG_invalid_cooperative_operation,
               "take this operator, only + - * and /", "apply it to each component in a loop");
}

TypeId prepare_parameterized_operands(Sema *sema, Operator op, Expr **left, Expr **right)
{
    if (!type_has_components(sema->types, (*left)->type) ||
        !type_has_components(sema->types, (*right)->type))
        return TYPE_ERROR;
    if (is_core_composite((*left)->type) || is_core_composite((*right)->type)) {
        *left = retype(sema, *left, as_core_vector(sema, (*left)->type));
        *right = retype(sema, *right, as_core_vector(sema, (*right)->type));
        if (!type_is_numeric((*left)->type) || !type_is_numeric((*right)->type))
            return TYPE_ERROR;
    }
    if (!operator_is_shift(op) && !unify_components(sema, left, right))
        return TYPE_ERROR;
    TypeId result = result_type(sema, op, (*left)->type, (*right)->type);
    if (result != TYPE_ERROR)
        check_cooperative_operator(sema, op, *left);
    return result;
}

Expr *parameterized_compound_operand(Sema *sema, Operator op, TypeId target, Expr *value)
{
    if (!type_has_components(sema->types, target) || !type_has_components(sema->types, value->type))
        return NULL;
    ScalarKind scalar = type_scalar(operator_is_shift(op) ? value->type : target);
    TypeId shape = type_is_scalar(value->type) ? value->type : target;
    value = convert_implicitly(sema, value, type_with_scalar(shape, scalar));
    if (!value || result_type(sema, op, target, value->type) != target)
        return NULL;
    check_cooperative_operator(sema, op, value);
    return value;
}

static bool same_parameter(const ParameterizedType *a, const ParameterizedType *b, uint32_t index)
{
    return a->parameters[index].length == b->parameters[index].length &&
           a->parameters[index].specialization == b->parameters[index].specialization;
}

static bool is_operand_use(const ParameterizedType *matrix)
{
    const ArraySize *use = &matrix->parameters[MATRIX_USE];
    return use->sizing == SIZE_LITERAL &&
           use->length != SpvCooperativeMatrixUseMatrixAccumulatorKHR;
}

static void check_use_conversion(Sema *sema, Location location, const ParameterizedType *from,
                                 const ParameterizedType *to)
{
    if (!is_operand_use(from))
        return;
    if (is_operand_use(to))
        REPORT(sema, location, DIAG_invalid_cooperative_operation,
               "change between the uses A and B", "store it, and load it with the other use");
    else if (!has_extension(sema, GL_EXT_cooperative_matrix_maintenance1))
        REPORT(sema, location, DIAG_invalid_cooperative_operation, "become an accumulator",
               "enable GL_EXT_cooperative_matrix_maintenance1");
}

const char *cooperative_matrix_fault(Sema *sema, TypeId type, Exprs arguments)
{
    TypeId source = arguments.items[0]->type;
    if (!type_has_components(sema->types, type) || !type_has_components(sema->types, source) ||
        arguments.count > 1 ||
        (!type_is_scalar(source) && !type_is_cooperative_matrix(sema->types, source)))
        return "it takes one scalar or one cooperative matrix";
    if (type_is_scalar(source) || types_have_same_shape(source, type))
        return NULL;
    const ParameterizedType *from = type_parameterized_info(sema->types, source);
    const ParameterizedType *to = type_parameterized_info(sema->types, type);
    if (from->family != to->family || !same_parameter(from, to, MATRIX_SCOPE) ||
        !same_parameter(from, to, MATRIX_ROWS) || !same_parameter(from, to, MATRIX_COLUMNS))
        return "its argument must have the same scope, rows and columns";
    if (sema_require(sema, arguments.items[0]->location, FEATURE_matrix_use_conversion))
        check_use_conversion(sema, arguments.items[0]->location, from, to);
    return NULL;
}

Expr *construct_cooperative_matrix(Sema *sema, Location location, TypeId type, Exprs arguments)
{
    Expr *source = arguments.items[0];
    Expr *expr = NULL;
    if (source->type == type)
        return source;
    if (type_is_scalar(source->type)) {
        arguments.items[0] = convert_components(sema, source, type_scalar(type));
        expr = make_construct(sema, location, type, arguments);
        if (has_extension(sema, GL_EXT_spec_constant_composites))
            propagate_specialization(expr);
    } else {
        expr = make_unary(sema, location, EXPR_CONVERT, type, source);
    }
    return fold_if_possible(sema, expr);
}

/* A module asks for the length, even where it is a literal. */
Expr *parameterized_length(Sema *sema, Location location, Expr *base)
{
    Expr *length = make_unary(sema, location, EXPR_LENGTH, TYPE_INT, base);
    if (type_is_family(sema->types, base->type, FAMILY_COOPERATIVE_MATRIX_NV))
        length->flags = EXPR_IS_SPECIALIZED;
    return length;
}
