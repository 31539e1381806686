/* Implicit conversions: which exist, how they rank, and their nodes. */
#include "sema/advice/advice.h"
#include "sema/constants/constants.h"
#include "sema/expr/internal.h"
#include "sema/nodes.h"
#include "sema/quirks/quirks.h"

/* GL_EXT_shader_explicit_arithmetic_types: whatever keeps every value, or only drops the sign. */
static bool widens(ScalarKind from, ScalarKind to)
{
    if (scalar_is_float(from))
        return scalar_is_float(to) && scalar_bits(to) > scalar_bits(from);
    if (scalar_is_float(to))
        return scalar_bits(to) >= scalar_bits(from);
    return scalar_bits(to) > scalar_bits(from) ||
           (scalar_bits(to) == scalar_bits(from) && scalar_class(to) == CLASS_UNSIGNED);
}

/* Without that extension a 16-bit type converts only under its AMD extension, and a signed type
 * never takes an unsigned one. */
static bool converts_classically(const Sema *sema, ScalarKind from, ScalarKind to)
{
    if (scalar_bits(from) == 8 ||
        (is_es(sema) && (scalar_bits(from) != 32 || scalar_bits(to) != 32)))
        return false;
    if (from == SCALAR_FLOAT16 && !has_extension(sema, GL_AMD_gpu_shader_half_float))
        return false;
    if (scalar_is_integer(from) && scalar_bits(from) == 16 &&
        !has_extension(sema, GL_AMD_gpu_shader_int16))
        return false;
    return scalar_class(from) != CLASS_UNSIGNED || scalar_class(to) != CLASS_SIGNED;
}

/* GL_NV_gpu_shader5: to 32 bits or more, and never from unsigned to signed. */
static bool converts_as_nv(ScalarKind from, ScalarKind to)
{
    return scalar_bits(to) >= 32 &&
           (scalar_class(from) != CLASS_UNSIGNED || scalar_class(to) != CLASS_SIGNED);
}

NOT_INLINED static bool converts_to_wider(const Sema *sema, ScalarKind from, ScalarKind to)
{
    if (from == SCALAR_BOOL || to == SCALAR_BOOL)
        return false;
    /* floatue8m0_t is a scale rather than a number. */
    if (scalar_is_storage_float(from))
        return from != SCALAR_UE8M0 && !scalar_is_microscaling(to);
    if (scalar_is_storage_float(to) ||
        (scalar_is_float(from) != scalar_is_float(to) && is_storage_only(sema, from)))
        return false;
    bool is_explicit = has_feature(sema, FEATURE_explicit_arithmetic);
    if (!has_feature(sema, FEATURE_implicit_conversions) &&
        !(is_explicit && dialect_since(sema->dialect, 310, NEVER)))
        return false;
    if (from == SCALAR_INT && to == SCALAR_UINT)
        return has_feature(sema, FEATURE_int_to_uint);
    if (is_explicit)
        return true;
    return has_extension(sema, GL_NV_gpu_shader5) ? converts_as_nv(from, to)
                                                  : converts_classically(sema, from, to);
}

/* Most often it is an int, beside a uint or a float. */
static bool scalar_converts_implicitly(const Sema *sema, ScalarKind from, ScalarKind to)
{
    if (SHORT_WAYS && from == SCALAR_INT && has_feature(sema, FEATURE_implicit_conversions) &&
        (to == SCALAR_FLOAT || (to == SCALAR_UINT && has_feature(sema, FEATURE_int_to_uint))))
        return true;
    return from == to || (widens(from, to) && converts_to_wider(sema, from, to));
}

static bool is_convertible(const Sema *sema, TypeId type)
{
    return type_is_numeric(type) || type_is_family(sema->types, type, FAMILY_LONG_VECTOR);
}

bool converts_implicitly(const Sema *sema, TypeId from, TypeId to)
{
    if (!is_convertible(sema, from) || !is_convertible(sema, to))
        return types_equal(sema->types, from, to);
    return types_have_same_shape(as_core_vector(sema, from), as_core_vector(sema, to)) &&
           scalar_converts_implicitly(sema, type_scalar(from), type_scalar(to));
}

static bool is_promotion(ScalarKind from, ScalarKind to)
{
    if (to == SCALAR_INT)
        return scalar_is_integer(from) && scalar_bits(from) < 32;
    return to == SCALAR_DOUBLE && scalar_is_float(from);
}

bool conversion_is_better(const Sema *sema, TypeId from, TypeId better, TypeId worse)
{
    bool better_is_exact = types_equal(sema->types, from, better);
    if (better_is_exact || types_equal(sema->types, from, worse))
        return better_is_exact && !types_equal(sema->types, from, worse);
    if (!is_convertible(sema, from))
        return false;
    ScalarKind source = type_scalar(from);
    if (source == type_scalar(better) || source == type_scalar(worse))
        return source != type_scalar(worse);
    if (has_feature(sema, FEATURE_explicit_arithmetic))
        return is_promotion(source, type_scalar(better)) &&
               !is_promotion(source, type_scalar(worse));
    if (has_extension(sema, GL_NV_gpu_shader5) &&
        scalar_class(type_scalar(better)) == scalar_class(source))
        return scalar_class(type_scalar(worse)) != scalar_class(source) ||
               scalar_bits(type_scalar(better)) < scalar_bits(type_scalar(worse));
    if (source == SCALAR_FLOAT && type_scalar(better) == SCALAR_DOUBLE)
        return type_scalar(worse) != SCALAR_DOUBLE;
    return type_scalar(better) == SCALAR_FLOAT && type_scalar(worse) == SCALAR_DOUBLE;
}

/* FEATURE_always unless an extension lets shaders store the type but not compute with it. */
static Feature arithmetic_feature(uint32_t contents)
{
    if (contents & CONTAINS_FLOAT16)
        return FEATURE_float16_arithmetic;
    if (contents & CONTAINS_INT16)
        return FEATURE_int16_arithmetic;
    return contents & CONTAINS_INT8 ? FEATURE_int8_arithmetic : FEATURE_always;
}

NOT_INLINED static void require_narrow_arithmetic(Sema *sema, Location location, TypeId type)
{
    uint32_t contents = type_contents(sema->types, type);
    if (contents & CONTAINS_PARAMETERIZED)
        return;
    for (uint32_t bit = CONTAINS_INT8; bit <= CONTAINS_FLOAT16; bit <<= 1) {
        if (arithmetic_feature(contents & bit) != FEATURE_always)
            sema_require(sema, location, arithmetic_feature(bit));
    }
}

void require_arithmetic(Sema *sema, Location location, TypeId type)
{
    if (!SHORT_WAYS || !type_is_numeric(type) || scalar_bits(type_scalar(type)) < 32)
        require_narrow_arithmetic(sema, location, type);
}

bool is_storage_only(const Sema *sema, ScalarKind scalar)
{
    return scalar_bits(scalar) < 32 &&
           !has_feature(sema, arithmetic_feature(type_contents(sema->types, TYPE_SCALAR(scalar))));
}

/* An int literal is what is converted most, since few write the `u` of a uint. */
static Expr *convert_int_literal(Sema *sema, Expr *literal, ScalarKind scalar)
{
    int64_t value = literal->constant.values[0].i;
    Expr *constant = make_scalar(sema, literal->location, scalar,
                                 scalar == SCALAR_UINT ? (Scalar){.u = (uint32_t)value}
                                                       : (Scalar){.f = (double)value});
    constant->range = literal->range;
    constant->constant.original =
        make_unary(sema, literal->location, EXPR_CONVERT, constant->type, literal);
    return constant;
}

static bool is_int_literal(const Expr *expr)
{
    return expr->type == TYPE_INT && expr_is_folded(expr) && !expr->constant.original &&
           !expr_is_specialized(expr);
}

NOT_INLINED static Expr *convert_any(Sema *sema, Expr *expr, ScalarKind scalar)
{
    advise_on_conversion(sema, expr, scalar);
    /* Vulkan has no conversion from these to an integer. */
    if (scalar_is_microscaling(type_scalar(expr->type)) && scalar_is_integer(scalar))
        expr = convert_components(sema, expr, SCALAR_FLOAT);
    Expr *conversion =
        make_unary(sema, expr->location, EXPR_CONVERT, type_with_scalar(expr->type, scalar), expr);
    if (expr_is_specialized(expr))
        propagate_specialization(conversion);
    /* A module that may only store the type cannot hold a constant of it. */
    if (!expr_is_folded(expr) || (type_is_numeric(expr->type) && is_storage_only(sema, scalar)))
        return conversion;
    return quirk_converts_at_run_time(sema, expr) ? conversion : fold_if_possible(sema, conversion);
}

Expr *convert_components(Sema *sema, Expr *expr, ScalarKind scalar)
{
    if (type_scalar(expr->type) == scalar)
        return expr;
    if (SHORT_WAYS && is_int_literal(expr) && (scalar == SCALAR_UINT || scalar == SCALAR_FLOAT))
        return convert_int_literal(sema, expr, scalar);
    return convert_any(sema, expr, scalar);
}

Expr *convert_implicitly(Sema *sema, Expr *expr, TypeId type)
{
    if (expr->type == type)
        return expr;
    if (SHORT_WAYS && type_is_scalar(expr->type) && type_is_scalar(type))
        return scalar_converts_implicitly(sema, type_scalar(expr->type), type_scalar(type))
                   ? convert_components(sema, expr, type_scalar(type))
                   : NULL;
    if (!converts_implicitly(sema, expr->type, type))
        return NULL;
    if (!is_convertible(sema, type))
        return expr;
    return retype(sema, convert_components(sema, expr, type_scalar(type)), type);
}

/* SCALAR_COUNT if there is none. Where neither converts to the other, GL_NV_gpu_shader5 has both
 * meet in a third type. */
static ScalarKind common_scalar(const Sema *sema, ScalarKind a, ScalarKind b)
{
    if (scalar_converts_implicitly(sema, a, b))
        return b;
    if (scalar_converts_implicitly(sema, b, a))
        return a;
    if (!has_extension(sema, GL_NV_gpu_shader5))
        return SCALAR_COUNT;
    unsigned bits = scalar_bits(a) == 64 || scalar_bits(b) == 64 ? 64 : 32;
    ScalarKind third =
        scalar_integer(bits, scalar_class(a) == CLASS_SIGNED && scalar_class(b) == CLASS_SIGNED);
    if (scalar_is_float(a) || scalar_is_float(b))
        third = bits == 64 ? SCALAR_DOUBLE : SCALAR_FLOAT;
    bool both_convert =
        scalar_converts_implicitly(sema, a, third) && scalar_converts_implicitly(sema, b, third);
    return both_convert ? third : SCALAR_COUNT;
}

bool convert_to_common_scalar(Sema *sema, Expr **left, Expr **right)
{
    ScalarKind a = type_scalar((*left)->type);
    ScalarKind b = type_scalar((*right)->type);
    if (a == b)
        return true;
    /* In ESSL, the explicit arithmetic types convert what is assigned or passed, but no operand. */
    if (!has_feature(sema, FEATURE_implicit_conversions))
        return false;
    ScalarKind common = common_scalar(sema, a, b);
    if (common == SCALAR_COUNT || scalar_is_storage_float(a) || scalar_is_storage_float(b))
        return false;
    *left = convert_components(sema, *left, common);
    *right = convert_components(sema, *right, common);
    return true;
}
