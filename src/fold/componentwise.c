/* Built-in functions that work on each component alone. The formulas and the order of their
 * operations are those that give glslang's bits. */
#include "fold/internal.h"
#include "fold/real.h"

#define PI 3.14159265358979323846

/* From here on, every double is an integer. */
#define INTEGRAL_MAGNITUDE 0x1p52

typedef double RealFunction(double);

/* For the functions whose NaN outside their domain is the positive one. */
static double within_domain(bool is_outside, RealFunction *function, double x)
{
    return is_outside ? real_positive_nan() : function(x);
}

static double round_half_up(double x)
{
    return fabs(x) < INTEGRAL_MAGNITUDE ? floor(x + 0.5) : x;
}

static double round_half_even(double x)
{
    bool is_above_even = fabs(x) < INTEGRAL_MAGNITUDE && fmod(floor(x), 2) == 0;
    return is_above_even ? ceil(x - 0.5) : round_half_up(x);
}

static RealFunction *library_function(FoldHook hook)
{
    switch (hook) {
    case FOLD_sin: return sin;
    case FOLD_cos: return cos;
    case FOLD_tan: return tan;
    case FOLD_atan: return atan;
    case FOLD_sinh: return sinh;
    case FOLD_cosh: return cosh;
    case FOLD_tanh: return tanh;
    case FOLD_asinh: return asinh;
    case FOLD_acosh: return acosh;
    case FOLD_atanh: return atanh;
    case FOLD_exp: return exp;
    case FOLD_exp2: return exp2;
    case FOLD_sqrt: return sqrt;
    case FOLD_floor: return floor;
    case FOLD_ceil: return ceil;
    case FOLD_trunc: return trunc;
    case FOLD_round: return round_half_up;
    case FOLD_roundEven: return round_half_even;
    default: return NULL;
    }
}

static bool real_of_one(FoldHook hook, double x, Scalar *result)
{
    RealFunction *function = library_function(hook);
    if (function) {
        result->f = real_result(function(x), x, x);
        return true;
    }
    switch (hook) {
    case FOLD_radians: result->f = real_divide(real_multiply(x, PI), 180); break;
    case FOLD_degrees: result->f = real_divide(real_multiply(x, 180), PI); break;
    case FOLD_asin: result->f = within_domain(fabs(x) > 1, asin, x); break;
    case FOLD_acos: result->f = within_domain(fabs(x) > 1, acos, x); break;
    case FOLD_log: result->f = within_domain(x < 0, log, x); break;
    case FOLD_log2: result->f = within_domain(x < 0, log2, x); break;
    case FOLD_inversesqrt: result->f = real_divide(1, real_sqrt(x)); break;
    case FOLD_abs: result->f = fabs(x); break;
    case FOLD_sign: result->f = x == 0 ? 0 : x < 0 ? -1 : 1; break;
    case FOLD_fract: result->f = real_subtract(x, floor(x)); break;
    case FOLD_isnan: result->u = isnan(x) ? 1U : 0U; break;
    case FOLD_isinf: result->u = isinf(x) ? 1U : 0U; break;
    default: return false;
    }
    return true;
}

/* As in glibc, an odd power turns a negative NaN positive. */
static double power(double x, double y)
{
    double result = real_result(pow(x, y), x, y);
    return isnan(x) && fabs(fmod(y, 2)) == 1 ? fabs(result) : result;
}

static double smoothstep(double low, double high, double x)
{
    double t = real_divide(real_subtract(x, low), real_subtract(high, low));
    t = t < 0 ? 0 : t > 1 ? 1 : t;
    return real_multiply(real_multiply(t, t), real_subtract(3, real_multiply(2, t)));
}

static double mix(double x, double y, double weight)
{
    return real_add(real_multiply(real_subtract(1, weight), x), real_multiply(y, weight));
}

static bool real_of_several(const FoldedCall *call, const Scalar *arguments, Scalar *result)
{
    double x = arguments[0].f, y = arguments[1].f;
    switch (call->hook) {
    case FOLD_atan: result->f = real_result(atan2(x, y), y, x); break; /* y's NaN, as in glibc */
    case FOLD_pow: result->f = power(x, y); break;
    case FOLD_mod: result->f = real_subtract(x, real_multiply(y, floor(real_divide(x, y)))); break;
    case FOLD_step: result->f = y < x ? 0 : 1; break;
    case FOLD_smoothstep: result->f = smoothstep(x, y, arguments[2].f); break;
    case FOLD_matrixCompMult: result->f = real_multiply(x, y); break;
    case FOLD_mix:
        if (call->arguments[2].kind == SCALAR_BOOL)
            result->f = arguments[2].u ? y : x;
        else
            result->f = mix(x, y, arguments[2].f);
        break;
    default: return false;
    }
    return true;
}

static bool integer_of_one(FoldHook hook, Scalar x, ScalarKind kind, Scalar *result)
{
    switch (hook) {
    case FOLD_abs: *result = fold_wrap(x.i < 0 ? 0 - x.u : x.u, kind); break;
    case FOLD_sign: result->i = (x.i > 0) - (x.i < 0); break;
    case FOLD_not: result->u = !x.u; break;
    default: return false;
    }
    return true;
}

static Scalar minimum(Scalar a, Scalar b, ScalarKind kind)
{
    return fold_is_less(b, a, kind) ? b : a;
}

static Scalar maximum(Scalar a, Scalar b, ScalarKind kind)
{
    return fold_is_less(a, b, kind) ? b : a;
}

static Operator comparison_of(FoldHook hook)
{
    switch (hook) {
    case FOLD_lessThan: return OP_LESS;
    case FOLD_lessThanEqual: return OP_LESS_EQUAL;
    case FOLD_greaterThan: return OP_GREATER;
    case FOLD_greaterThanEqual: return OP_GREATER_EQUAL;
    case FOLD_equal: return OP_EQUAL;
    case FOLD_notEqual: return OP_NOT_EQUAL;
    default: return OP_NONE;
    }
}

static bool ordering(FoldHook hook, const Scalar *arguments, ScalarKind kind, Scalar *result)
{
    Scalar x = arguments[0], y = arguments[1];
    switch (hook) {
    case FOLD_min: *result = minimum(x, y, kind); break;
    case FOLD_max: *result = maximum(x, y, kind); break;
    case FOLD_clamp: *result = minimum(maximum(x, y, kind), arguments[2], kind); break;
    default:
        if (comparison_of(hook) == OP_NONE)
            return false;
        result->u = fold_compare(comparison_of(hook), x, y, kind);
    }
    return true;
}

static bool is_derivative(FoldHook hook)
{
    switch (hook) {
    case FOLD_dFdx:
    case FOLD_dFdy:
    case FOLD_fwidth:
    case FOLD_dFdxFine:
    case FOLD_dFdyFine:
    case FOLD_fwidthFine:
    case FOLD_dFdxCoarse:
    case FOLD_dFdyCoarse:
    case FOLD_fwidthCoarse: return true;
    default: return false;
    }
}

static bool component(const FoldedCall *call, const Scalar *arguments, Scalar *result)
{
    ScalarKind kind = call->arguments[0].kind;
    if (call->argument_count > 1) {
        return ordering(call->hook, arguments, kind, result) ||
               (scalar_is_float(kind) && real_of_several(call, arguments, result));
    }
    if (is_derivative(call->hook)) {
        result->f = 0;
        return true;
    }
    return scalar_is_float(kind) ? real_of_one(call->hook, arguments[0].f, result)
                                 : integer_of_one(call->hook, arguments[0], kind, result);
}

static bool required_component(const FoldedCall *call, const Scalar *arguments, Scalar *result)
{
    /* Far enough to take any double to zero or infinity. */
    const double widest_exponent = 4096;
    Scalar x = arguments[0], y = arguments[1], z = arguments[2];
    switch (call->hook) {
    case FOLD_mix: *result = z.u ? y : x; break;
    case FOLD_fma: result->f = real_add(real_multiply(x.f, y.f), z.f); break;
    case FOLD_ldexp:
        result->f = ldexp(x.f, (int)fmax(-widest_exponent, fmin((double)y.i, widest_exponent)));
        break;
    default: return false;
    }
    return true;
}

typedef bool ComponentFunction(const FoldedCall *call, const Scalar *arguments, Scalar *result);

static bool for_each_component(const FoldedCall *call, ComponentFunction *function)
{
    Scalar arguments[MAX_FOLDED_ARGUMENTS] = {{0}};
    for (uint32_t i = 0; i < call->result_count; i++) {
        for (uint32_t j = 0; j < call->argument_count; j++)
            arguments[j] = operand_at(&call->arguments[j], i);
        if (!function(call, arguments, &call->result[i]))
            return false;
    }
    return true;
}

bool fold_componentwise(const FoldedCall *call)
{
    return for_each_component(call, component);
}

bool fold_required_componentwise(const FoldedCall *call)
{
    return for_each_component(call, required_component);
}
