/* Literals, folding, and which expressions are specialization constants. */
#include "fold/fold.h"
#include "sema/internal.h"

#include <math.h>

Expr *make_constant(Sema *sema, Location location, TypeId type, const Scalar *values)
{
    Expr *expr = expr_new(sema->arena, EXPR_CONSTANT, type, location);
    expr->constant.values = values;
    return expr;
}

static Expr *make_scalar(Sema *sema, Location location, ScalarKind kind, Scalar value)
{
    Scalar *stored = arena_allocate(sema->arena, sizeof *stored);
    *stored = value;
    return make_constant(sema, location, TYPE_SCALAR(kind), stored);
}

Expr *make_integer(Sema *sema, Location location, ScalarKind kind, int64_t value)
{
    return make_scalar(sema, location, kind, (Scalar){.i = value});
}

/* In ESSL a literal outside its type's normal range becomes infinity or zero. */
static double flush_to_range(double value, ScalarKind kind)
{
    int exponent = 0;
    frexp(value, &exponent);
    int highest = kind == SCALAR_FLOAT ? 127 : 15;
    if (exponent > highest)
        return INFINITY;
    return exponent < 1 - highest ? 0.0 : value;
}

static Feature feature_of_literal(const Token *token)
{
    switch (token->scalar) {
    case SCALAR_FLOAT:
        return token->number_flags & NUMBER_HAS_SUFFIX ? FEATURE_float_suffix : FEATURE_always;
    case SCALAR_FLOAT16: return FEATURE_float16_arithmetic;
    case SCALAR_INT16:
    case SCALAR_UINT16: return FEATURE_int16_arithmetic;
    default: return feature_of_scalar((ScalarKind)token->scalar);
    }
}

Expr *sema_number(Sema *sema, const Token *token)
{
    ScalarKind kind = (ScalarKind)token->scalar;
    Scalar value = token->value;
    Feature feature = feature_of_literal(token);
    if (feature != FEATURE_always)
        sema_require(sema, token->location, feature);
    if (is_es(sema) && (kind == SCALAR_FLOAT || kind == SCALAR_FLOAT16))
        value.f = flush_to_range(value.f, kind);
    Expr *literal = make_scalar(sema, token->location, kind, value);
    literal->flags = EXPR_IS_LITERAL;
    return literal;
}

Expr *sema_bool(Sema *sema, Location location, bool value)
{
    Expr *literal = make_integer(sema, location, SCALAR_BOOL, value);
    literal->flags = EXPR_IS_LITERAL;
    return literal;
}

Expr *sema_string(Sema *sema, Location location, const Name *text)
{
    if (!sema_require(sema, location, FEATURE_strings))
        return sema_error_expr(sema, location);
    Expr *expr = expr_new(sema->arena, EXPR_STRING, TYPE_STRING, location);
    expr->string = text;
    return expr;
}

static bool operands_are_folded(const Expr *expr)
{
    uint32_t count = expr_child_count(expr);
    for (uint32_t i = 0; i < count; i++) {
        if (!expr_is_folded(expr_child(expr, i)))
            return false;
    }
    return count > 0;
}

static Expr *folded_as(Sema *sema, Expr *expr, const Scalar *values)
{
    if (!values)
        return expr;
    Expr *constant = make_constant(sema, expr->location, expr->type, values);
    constant->range = expr->range;
    constant->precision = expr->precision;
    constant->constant.original = expr;
    return constant;
}

Expr *fold_if_possible(Sema *sema, Expr *expr)
{
    /* Constants made of several constants grow exponentially. */
    enum { MAX_CONSTANT_COMPONENTS = 1 << 22 };
    if (!operands_are_folded(expr))
        return expr;
    if (!type_is_numeric(expr->type) &&
        type_component_count(sema->types, expr->type) > MAX_CONSTANT_COMPONENTS) {
        REPORT(sema, expr->location, DIAG_constant_size_limit, MAX_CONSTANT_COMPONENTS);
        return sema_error_expr(sema, expr->location);
    }
    return folded_as(sema, expr, fold_expression(sema->compilation, expr));
}

enum { MAX_REQUIRED_FOLD_DEPTH = 200 };

static bool is_pure_operation(const Expr *expr)
{
    switch (expr->kind) {
    case EXPR_UNARY: return expr->op <= OP_BIT_NOT;
    case EXPR_CONSTRUCT: return type_kind(expr->type) != KIND_IMAGE;
    case EXPR_CONVERT: return type_is_numeric(expr->type);
    case EXPR_MEMBER:
    case EXPR_SWIZZLE:
    case EXPR_INDEX:
    case EXPR_BINARY:
    case EXPR_SELECT: return true;
    case EXPR_BUILTIN: return expr->builtin->function->fold != FOLD_NONE;
    default: return false;
    }
}

Expr *with_children(Sema *sema, const Expr *expr, Expr **children)
{
    Expr *copy = arena_copy(sema->arena, expr, sizeof *expr);
    if (expr->argument_count) {
        copy->arguments = children;
    } else if (expr_child_count(expr) == 1) {
        copy->operand = children[0];
    } else {
        copy->left = children[0];
        copy->right = children[1];
    }
    return copy;
}

/* NULL if the expression is not constant. */
static Expr *fold_fully(Sema *sema, Expr *expr, unsigned depth)
{
    if (expr_is_folded(expr))
        return expr;
    if (expr->kind == EXPR_LENGTH &&
        type_is_parameterized_vector(sema->types, expr->operand->type) &&
        !type_has_specialized_length(sema->types, expr->operand->type))
        return make_integer(sema, expr->location, SCALAR_INT,
                            type_length(sema->types, expr->operand->type));
    if (!is_pure_operation(expr) || depth > MAX_REQUIRED_FOLD_DEPTH)
        return NULL;
    uint32_t count = expr_child_count(expr);
    Expr **children = ARENA_ARRAY(sema->arena, Expr *, count + 2);
    for (uint32_t i = 0; i < count; i++) {
        children[i] = fold_fully(sema, expr_child(expr, i), depth + 1);
        if (!children[i])
            return NULL;
    }
    if (expr->kind == EXPR_SELECT)
        return children[children[0]->constant.values[0].u ? 1 : 2];
    if (expr->kind == EXPR_INDEX &&
        children[1]->constant.values[0].u >= type_length(sema->types, children[0]->type))
        return NULL;
    Expr *copy = with_children(sema, expr, children);
    const Scalar *values = copy->kind == EXPR_BUILTIN
                               ? fold_required_builtin(sema->compilation, copy)
                               : fold_expression(sema->compilation, copy);
    return values ? folded_as(sema, copy, values) : NULL;
}

/* The reference builds some composites of specialization constants at run time, such as an
 * initializer list. They are specialized only where they must be. */
static bool may_be_specialized_late(const Sema *sema, const Expr *expr)
{
    if (expr->kind != EXPR_CONSTRUCT || type_kind(expr->type) == KIND_PARAMETERIZED)
        return false;
    if (has_extension(sema, GL_EXT_spec_constant_composites))
        return true;
    return type_is_vector(expr->type) &&
           (type_scalar(expr->type) == SCALAR_FLOAT || !scalar_is_float(type_scalar(expr->type)));
}

Expr *fold_where_required(Sema *sema, Expr *expr)
{
    if (may_be_specialized_late(sema, expr))
        propagate_specialization(expr);
    Expr *folded = expr_is_constant(expr) ? NULL : fold_fully(sema, expr, 0);
    return folded ? folded : expr;
}

bool constant_integer(Sema *sema, Expr *expr, const char *what, int64_t *value)
{
    expr = fold_where_required(sema, expr);
    if (expr_is_folded(expr) && type_is_integer_scalar(expr->type)) {
        *value = expr->constant.values[0].i;
        return true;
    }
    if (!expr_is_error(expr))
        fail_on(sema, expr, expr->location, DIAG_not_constant_integer, what);
    return false;
}
