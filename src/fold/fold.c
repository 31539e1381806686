/* Constructors and accesses, which only move components, and the choice of who folds the rest. */
#include "fold/internal.h"

static Scalar *new_value(Compilation *compilation, TypeId type)
{
    return ARENA_ARRAY(compilation->arena, Scalar, type_component_count(compilation->types, type));
}

static void convert(const TypeTable *types, const Expr *expr, Scalar *result)
{
    Operand operand = fold_operand(types, expr->operand);
    ScalarKind to = fold_component_kind(types, expr->type);
    uint32_t count = type_component_count(types, expr->type);
    for (uint32_t i = 0; i < count; i++)
        result[i] = fold_convert_scalar(operand_at(&operand, i), operand.kind, to);
}

static void swizzle(const Expr *expr, Scalar *result)
{
    for (uint32_t i = 0; i < expr->swizzle.count; i++)
        result[i] = expr->operand->constant.values[expr->swizzle.components[i]];
}

/* From a scalar, which fills the diagonal, or from a matrix, which the identity extends. */
static void construct_matrix(TypeId type, const Operand *from, Scalar *result)
{
    bool is_resized = type_is_matrix(from->type);
    for (unsigned column = 0; column < type_columns(type); column++) {
        for (unsigned row = 0; row < type_rows(type); row++, result++) {
            if (is_resized && column < type_columns(from->type) && row < type_rows(from->type))
                *result = from->values[column * type_rows(from->type) + row];
            else if (row == column)
                *result = is_resized ? (Scalar){.f = 1} : from->values[0];
        }
    }
}

static void concatenate(const TypeTable *types, const Expr *expr, Scalar *result)
{
    uint32_t room = type_component_count(types, expr->type);
    for (uint32_t i = 0; i < expr->argument_count; i++) {
        Operand argument = fold_operand(types, expr->arguments[i]);
        for (uint32_t j = 0; j < argument.count && room > 0; j++, room--)
            *result++ = argument.values[j];
    }
}

static void construct(const TypeTable *types, const Expr *expr, Scalar *result)
{
    if (expr->argument_count != 1) {
        concatenate(types, expr, result);
        return;
    }
    Operand only = fold_operand(types, expr->arguments[0]);
    if (type_is_matrix(expr->type) && (only.count == 1 || type_is_matrix(only.type))) {
        construct_matrix(expr->type, &only, result);
        return;
    }
    uint32_t count = type_component_count(types, expr->type);
    for (uint32_t i = 0; i < count; i++)
        result[i] = operand_at(&only, i);
}

/* A part of a constant shares its memory. */
static const Scalar *select_member(const TypeTable *types, const Expr *expr)
{
    /* A constant address says nothing of what lies there. */
    if (type_kind(expr->operand->type) == KIND_REFERENCE)
        return NULL;
    const Member *members = type_struct_info(types, expr->operand->type)->members;
    const Scalar *values = expr->operand->constant.values;
    for (uint32_t i = 0; i < expr->member; i++)
        values += type_component_count(types, members[i].type);
    return values;
}

static const Scalar *select_element(const TypeTable *types, const Expr *expr)
{
    uint64_t index = expr->right->constant.values[0].u;
    /* One value stands for all the components of a cooperative matrix. */
    if (type_is_cooperative_matrix(types, expr->left->type))
        return expr->left->constant.values;
    if (index >= type_length(types, expr->left->type))
        return NULL;
    return expr->left->constant.values + index * type_component_count(types, expr->type);
}

static bool has_known_components(const TypeTable *types, TypeId type)
{
    return type_is_numeric(type) ||
           (type_is_family(types, type, FAMILY_LONG_VECTOR) &&
            type_parameterized_info(types, type)->parameters[0].sizing == SIZE_LITERAL);
}

/* False if the call is of no function or type that could fold. */
static bool describe_call(Compilation *compilation, const Expr *expr, FoldedCall *call)
{
    const TypeTable *types = compilation->types;
    *call = (FoldedCall){.hook = expr->builtin->function->fold};
    if (call->hook == FOLD_NONE || expr->argument_count > MAX_FOLDED_ARGUMENTS ||
        !has_known_components(types, expr->type))
        return false;
    for (; call->argument_count < expr->argument_count; call->argument_count++) {
        const Expr *argument = expr->arguments[call->argument_count];
        if (!has_known_components(types, argument->type))
            return false;
        call->arguments[call->argument_count] = fold_operand(types, argument);
    }
    call->result = new_value(compilation, expr->type);
    call->result_count = type_component_count(types, expr->type);
    call->result_kind = fold_component_kind(types, expr->type);
    return true;
}

static const Scalar *fold_builtin(Compilation *compilation, const Expr *expr, bool is_required)
{
    FoldedCall call;
    if (!describe_call(compilation, expr, &call))
        return NULL;
    if (fold_componentwise(&call) || fold_geometric(&call) || fold_bit_cast(&call))
        return call.result;
    if (is_required && (fold_required_componentwise(&call) || fold_required_matrix(&call) ||
                        fold_required_bits(&call)))
        return call.result;
    return NULL;
}

const Scalar *fold_required_builtin(Compilation *compilation, const Expr *expr)
{
    return fold_builtin(compilation, expr, true);
}

static bool is_folded_scalar(const Expr *expr)
{
    return expr_is_folded(expr) && type_is_scalar(expr->type);
}

bool fold_scalars(const Expr *expr, Scalar *result)
{
    bool is_operation =
        expr->kind == EXPR_BINARY || expr->kind == EXPR_CONVERT || expr->kind == EXPR_UNARY;
    if (!is_operation || !type_is_scalar(expr->type) || !is_folded_scalar(expr->operands[0]))
        return false;
    Scalar first = expr->operands[0]->constant.values[0];
    ScalarKind kind = type_scalar(expr->operands[0]->type);
    Operator op = (Operator)expr->op;
    if (expr->kind == EXPR_CONVERT)
        *result = fold_convert_scalar(first, kind, type_scalar(expr->type));
    else if (expr->kind == EXPR_UNARY)
        *result = fold_scalar_unary(op, first, kind);
    else if (op != OP_EQUAL && op != OP_NOT_EQUAL && is_folded_scalar(expr->right))
        *result = fold_scalar_binary(op, first, expr->right->constant.values[0], kind);
    else
        return false;
    return true;
}

const Scalar *fold_expression(Compilation *compilation, const Expr *expr)
{
    const TypeTable *types = compilation->types;
    switch (expr->kind) {
    case EXPR_MEMBER: return select_member(types, expr);
    case EXPR_INDEX: return select_element(types, expr);
    case EXPR_BUILTIN: return fold_builtin(compilation, expr, false);
    default: break;
    }
    Scalar *result = new_value(compilation, expr->type);
    switch (expr->kind) {
    case EXPR_UNARY: fold_unary(types, expr, result); break;
    case EXPR_BINARY: fold_binary(types, expr, result); break;
    case EXPR_CONVERT: convert(types, expr, result); break;
    case EXPR_SWIZZLE: swizzle(expr, result); break;
    default: construct(types, expr, result); break;
    }
    return result;
}
