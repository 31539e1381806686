/* Unary and binary operators. Where the language leaves a result undefined, it is glslang's. */
#include "fold/internal.h"
#include "fold/real.h"

Scalar fold_scalar_unary(Operator op, Scalar a, ScalarKind kind)
{
    switch (op) {
    case OP_LOGICAL_NOT: return (Scalar){.u = !a.u};
    case OP_BIT_NOT: return fold_wrap(~a.u, kind);
    case OP_NEGATE:
        return scalar_is_float(kind) ? (Scalar){.f = real_negate(a.f)} : fold_wrap(0 - a.u, kind);
    default: return a;
    }
}

void fold_unary(const TypeTable *types, const Expr *expr, Scalar *result)
{
    Operand operand = fold_operand(types, expr->operand);
    for (uint32_t i = 0; i < operand.count; i++)
        result[i] = fold_scalar_unary((Operator)expr->op, operand.values[i], operand.kind);
}

bool fold_is_less(Scalar a, Scalar b, ScalarKind kind)
{
    switch (scalar_class(kind)) {
    case CLASS_FLOAT: return a.f < b.f;
    case CLASS_SIGNED: return a.i < b.i;
    default: return a.u < b.u;
    }
}

static bool is_equal(Scalar a, Scalar b, ScalarKind kind)
{
    return scalar_is_float(kind) ? a.f == b.f : a.u == b.u;
}

/* `<=` is the negation of `>`, so it holds for a NaN. */
bool fold_compare(Operator op, Scalar a, Scalar b, ScalarKind kind)
{
    switch (op) {
    case OP_LESS: return fold_is_less(a, b, kind);
    case OP_GREATER: return fold_is_less(b, a, kind);
    case OP_LESS_EQUAL: return !fold_is_less(b, a, kind);
    case OP_GREATER_EQUAL: return !fold_is_less(a, b, kind);
    case OP_EQUAL: return is_equal(a, b, kind);
    default: return !is_equal(a, b, kind);
    }
}

static bool values_equal(const TypeTable *types, TypeId type, const Scalar *a, const Scalar *b)
{
    uint32_t count = type_component_count(types, type);
    TypeId element = type_without_arrays(types, type);
    bool same = true;
    if (!type_is_struct(element)) {
        ScalarKind kind = fold_component_kind(types, element);
        for (uint32_t i = 0; same && i < count; i++)
            same = is_equal(a[i], b[i], kind);
        return same;
    }
    const StructType *info = type_struct_info(types, element);
    for (uint32_t at = 0, member = 0; same && at < count; member++) {
        TypeId member_type = info->members[member % info->member_count].type;
        same = values_equal(types, member_type, a + at, b + at);
        at += type_component_count(types, member_type);
    }
    return same;
}

static bool is_named_constant(const Expr *expr)
{
    return expr->constant.original && expr->constant.original->kind == EXPR_VARIABLE;
}

/* A named constant equals itself as a whole, even if it holds a NaN. */
static bool operands_equal(const TypeTable *types, const Expr *a, const Expr *b)
{
    return (a->constant.values == b->constant.values && is_named_constant(a) &&
            is_named_constant(b)) ||
           values_equal(types, a->type, a->constant.values, b->constant.values);
}

/* The sign of a zero divisor is ignored. */
static double float_quotient(double a, double b)
{
    if (b != 0)
        return real_divide(a, b);
    return a > 0 ? HUGE_VAL : a < 0 ? -HUGE_VAL : real_positive_nan();
}

static double float_arithmetic(Operator op, double a, double b)
{
    switch (op) {
    case OP_ADD: return real_add(a, b);
    case OP_SUBTRACT: return real_subtract(a, b);
    case OP_MULTIPLY: return real_multiply(a, b);
    default: return float_quotient(a, b);
    }
}

/* Division by zero gives the kind's largest value. */
static uint64_t integer_quotient(Scalar a, Scalar b, ScalarKind kind)
{
    if (scalar_class(kind) != CLASS_SIGNED)
        return b.u ? a.u / b.u : UINT64_MAX;
    if (b.i == 0)
        return ((uint64_t)1 << (scalar_bits(kind) - 1)) - 1;
    return b.i == -1 ? 0 - a.u : (uint64_t)(a.i / b.i);
}

static uint64_t integer_remainder(Scalar a, Scalar b, ScalarKind kind)
{
    if (b.u == 0)
        return a.u;
    if (scalar_class(kind) != CLASS_SIGNED)
        return a.u % b.u;
    return b.i == -1 ? 0 : (uint64_t)(a.i % b.i);
}

/* The count wraps at the width, or at 32 for the narrower kinds. */
static uint64_t shift(Operator op, Scalar a, Scalar b, ScalarKind kind)
{
    uint64_t count = b.u & (scalar_bits(kind) == 64 ? 63 : 31);
    if (op == OP_SHIFT_LEFT)
        return a.u << count;
    return scalar_class(kind) == CLASS_SIGNED && a.i < 0 ? ~(~a.u >> count) : a.u >> count;
}

static uint64_t integer_arithmetic(Operator op, Scalar a, Scalar b, ScalarKind kind)
{
    switch (op) {
    case OP_ADD: return a.u + b.u;
    case OP_SUBTRACT: return a.u - b.u;
    case OP_MULTIPLY: return a.u * b.u;
    case OP_DIVIDE: return integer_quotient(a, b, kind);
    case OP_REMAINDER: return integer_remainder(a, b, kind);
    case OP_SHIFT_LEFT:
    case OP_SHIFT_RIGHT: return shift(op, a, b, kind);
    case OP_BIT_AND:
    case OP_LOGICAL_AND: return a.u & b.u;
    case OP_BIT_OR:
    case OP_LOGICAL_OR: return a.u | b.u;
    default: return a.u ^ b.u;
    }
}

Scalar fold_scalar_binary(Operator op, Scalar a, Scalar b, ScalarKind kind)
{
    if (op >= OP_LESS && op <= OP_GREATER_EQUAL)
        return (Scalar){.u = fold_compare(op, a, b, kind)};
    if (scalar_is_float(kind))
        return (Scalar){.f = float_arithmetic(op, a.f, b.f)};
    return fold_wrap(integer_arithmetic(op, a, b, kind), kind);
}

static bool is_matrix_product(Operator op, const Operand *a, const Operand *b)
{
    return op == OP_MULTIPLY && a->count > 1 && b->count > 1 &&
           (type_is_matrix(a->type) || type_is_matrix(b->type));
}

/* A vector is a row on the left and a column on the right. */
static void multiply_matrices(const Operand *a, const Operand *b, Scalar *result)
{
    uint32_t inner = type_is_matrix(b->type) ? type_rows(b->type) : b->count;
    uint32_t rows = a->count / inner;
    for (uint32_t column = 0; column < b->count / inner; column++) {
        for (uint32_t row = 0; row < rows; row++) {
            double sum = 0;
            for (uint32_t i = 0; i < inner; i++) {
                sum = real_add(sum, real_multiply(a->values[i * rows + row].f,
                                                  b->values[column * inner + i].f));
            }
            result[column * rows + row].f = sum;
        }
    }
}

void fold_binary(const TypeTable *types, const Expr *expr, Scalar *result)
{
    Operator op = (Operator)expr->op;
    Operand left = fold_operand(types, expr->left);
    Operand right = fold_operand(types, expr->right);
    if (op == OP_EQUAL || op == OP_NOT_EQUAL) {
        result->u = operands_equal(types, expr->left, expr->right) == (op == OP_EQUAL);
    } else if (is_matrix_product(op, &left, &right)) {
        multiply_matrices(&left, &right, result);
    } else {
        uint32_t count = type_component_count(types, expr->type);
        for (uint32_t i = 0; i < count; i++)
            result[i] =
                fold_scalar_binary(op, operand_at(&left, i), operand_at(&right, i), left.kind);
    }
}
