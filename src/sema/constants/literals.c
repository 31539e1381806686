/* Numbers, booleans and strings as they are written. */
#include "diag/extent.h"
#include "diag/fix.h"
#include "sema/names/names.h"
#include "sema/nodes.h"

#include <math.h>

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

RARELY_CALLED static void explain_suffix(Sema *sema, Location number)
{
    REPORT(sema, NO_LOCATION, DIAG_habit, "the number is a float without the 'f' too");
    Location end = extent_end(sema->compilation->sources, number);
    if (end && number < FIRST_EXPANSION_LOCATION)
        diag_fix(sema->diagnostics, end - 1, end, "");
}

NOT_INLINED static Scalar checked_value(Sema *sema, const Token *token)
{
    ScalarKind kind = (ScalarKind)token->scalar;
    Scalar value = token->value;
    Feature feature = feature_of_literal(token);
    if (feature != FEATURE_always && !sema_require(sema, token->location, feature) &&
        feature == FEATURE_float_suffix)
        explain_suffix(sema, token->location);
    if (is_es(sema) && (kind == SCALAR_FLOAT || kind == SCALAR_FLOAT16))
        value.f = flush_to_range(value.f, kind);
    return value;
}

Expr *sema_number(Sema *sema, const Token *token)
{
    bool is_plain = token->scalar == SCALAR_INT ||
                    (token->scalar == SCALAR_FLOAT && !token->number_flags && !is_es(sema));
    Scalar value = SHORT_WAYS && is_plain ? token->value : checked_value(sema, token);
    Expr *literal = make_scalar(sema, token->location, (ScalarKind)token->scalar, value);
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
