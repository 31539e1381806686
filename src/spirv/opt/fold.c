/* Computes operations on constants. What SPIR-V or Vulkan leave undefined, or leave to the device
 * beyond a last digit, is not folded: division by zero, wide shifts, NaNs, infinities, denormals,
 * the rounding to a narrower float, and functions such as sin. */
#include "spirv/opt/copier.h"

#include <math.h>

enum { MAX_OPERANDS = 4 };

/* One lane of an operation. */
typedef struct Operands {
    uint64_t bits[MAX_OPERANDS];
    Shape first, result;
} Operands;

/* Integers and booleans */

static bool is_less(uint64_t a, uint64_t b, uint32_t width)
{
    uint64_t sign = (uint64_t)1 << (width - 1);
    return (a ^ sign) < (b ^ sign);
}

static uint64_t highest_bit(uint64_t bits)
{
    uint64_t index = UINT64_MAX;
    for (; bits; bits >>= 1)
        index++;
    return index;
}

static bool fold_comparison(uint32_t op, uint64_t a, uint64_t b, uint32_t width, uint64_t *result)
{
    switch (op) {
    case SpvOpIEqual:
    case SpvOpLogicalEqual: *result = a == b; return true;
    case SpvOpINotEqual:
    case SpvOpLogicalNotEqual: *result = a != b; return true;
    case SpvOpULessThan: *result = a < b; return true;
    case SpvOpUGreaterThan: *result = a > b; return true;
    case SpvOpULessThanEqual: *result = a <= b; return true;
    case SpvOpUGreaterThanEqual: *result = a >= b; return true;
    case SpvOpSLessThan: *result = is_less(a, b, width); return true;
    case SpvOpSGreaterThan: *result = is_less(b, a, width); return true;
    case SpvOpSLessThanEqual: *result = !is_less(b, a, width); return true;
    case SpvOpSGreaterThanEqual: *result = !is_less(a, b, width); return true;
    default: return false;
    }
}

static bool fold_division(uint32_t op, uint64_t a, uint64_t b, uint32_t width, uint64_t *result)
{
    bool a_is_negative = is_less(a, 0, width), b_is_negative = is_less(b, 0, width);
    if (b == 0)
        return false;
    if (op != SpvOpSDiv) {
        *result = op == SpvOpUDiv ? a / b : a % b;
        return op == SpvOpUDiv || op == SpvOpUMod || !(a_is_negative || b_is_negative);
    }
    uint64_t quotient = (a_is_negative ? 0 - sign_extended(a, width) : a) /
                        (b_is_negative ? 0 - sign_extended(b, width) : b);
    *result = a_is_negative == b_is_negative ? quotient : 0 - quotient;
    return a_is_negative != b_is_negative || !is_less(quotient, 0, width);
}

static bool fold_bit_field(uint32_t op, const Operands *x, uint64_t *result)
{
    bool inserts = op == SpvOpBitFieldInsert;
    uint64_t offset = x->bits[1 + inserts], count = x->bits[2 + inserts], base = x->bits[0];
    if (offset >= x->first.width || count > x->first.width - offset)
        return false;
    uint64_t mask = width_mask((uint32_t)count), field = base >> offset & mask;
    if (inserts)
        *result = (base & ~(mask << offset)) | (x->bits[1] & mask) << offset;
    else
        *result =
            op == SpvOpBitFieldSExtract && count ? sign_extended(field, (uint32_t)count) : field;
    return true;
}

static bool fold_bit_search(uint32_t op, uint64_t a, uint32_t width, uint64_t *result)
{
    *result = 0;
    switch (op) {
    case SpvOpBitCount:
        for (; a; a &= a - 1)
            ++*result;
        return true;
    case SpvOpBitReverse:
        for (uint32_t i = 0; i < width; i++)
            *result = *result << 1 | (a >> i & 1);
        return true;
    case GLSL_OP(FindILsb): *result = highest_bit(a & (0 - a)); return true;
    case GLSL_OP(FindUMsb): *result = highest_bit(a); return true;
    case GLSL_OP(FindSMsb):
        *result = highest_bit(is_less(a, 0, width) ? ~a & width_mask(width) : a);
        return true;
    default: return false;
    }
}

static bool fold_integer(uint32_t op, const Operands *x, uint64_t *result)
{
    uint64_t a = x->bits[0], b = x->bits[1], c = x->bits[2];
    uint32_t width = x->first.width;
    bool is_negative = is_less(a, 0, width);
    switch (op) {
    case SpvOpIAdd: *result = a + b; return true;
    case SpvOpISub: *result = a - b; return true;
    case SpvOpIMul: *result = a * b; return true;
    case SpvOpSNegate: *result = 0 - a; return true;
    case SpvOpNot:
    case SpvOpLogicalNot: *result = ~a; return true;
    case SpvOpBitwiseAnd:
    case SpvOpLogicalAnd: *result = a & b; return true;
    case SpvOpBitwiseOr:
    case SpvOpLogicalOr: *result = a | b; return true;
    case SpvOpBitwiseXor: *result = a ^ b; return true;
    case SpvOpShiftLeftLogical: *result = a << b % 64; return b < width;
    case SpvOpShiftRightLogical: *result = a >> b % 64; return b < width;
    case SpvOpShiftRightArithmetic:
        *result = is_negative ? ~(~sign_extended(a, width) >> b % 64) : a >> b % 64;
        return b < width;
    case SpvOpUConvert: *result = a; return true;
    case SpvOpSConvert: *result = sign_extended(a, width); return true;
    case SpvOpSelect: *result = a ? b : c; return true;
    case SpvOpUDiv:
    case SpvOpSDiv:
    case SpvOpUMod:
    case SpvOpSMod:
    case SpvOpSRem: return fold_division(op, a, b, width, result);
    case SpvOpBitFieldInsert:
    case SpvOpBitFieldSExtract:
    case SpvOpBitFieldUExtract: return fold_bit_field(op, x, result);
    case GLSL_OP(SAbs): *result = is_negative ? 0 - a : a; return true;
    case GLSL_OP(SSign): *result = is_negative ? UINT64_MAX : a != 0; return true;
    case GLSL_OP(UMin): *result = a < b ? a : b; return true;
    case GLSL_OP(UMax): *result = a < b ? b : a; return true;
    case GLSL_OP(SMin): *result = is_less(a, b, width) ? a : b; return true;
    case GLSL_OP(SMax): *result = is_less(a, b, width) ? b : a; return true;
    case GLSL_OP(UClamp): *result = a < b ? b : c < a ? c : a; return b <= c;
    case GLSL_OP(SClamp):
        *result = is_less(a, b, width) ? b : is_less(c, a, width) ? c : a;
        return !is_less(c, b, width);
    default:
        return fold_comparison(op, a, b, width, result) || fold_bit_search(op, a, width, result);
    }
}

/* Floats. They are computed as doubles, which round once more without harm. */

static int fraction_bits(uint32_t width)
{
    return width == 16 ? 10 : width == 32 ? 23 : 52;
}

static int exponent_bias(uint32_t width)
{
    return width == 16 ? 15 : width == 32 ? 127 : 1023;
}

/* False unless it is zero or normal. */
static bool decode(uint64_t bits, uint32_t width, double *value)
{
    int precision = fraction_bits(width), bias = exponent_bias(width);
    uint64_t fraction = bits & width_mask((uint32_t)precision);
    int exponent = (int)((bits & width_mask(width - 1)) >> precision);
    double magnitude = 0;
    if (exponent > 2 * bias || (exponent == 0 && fraction))
        return false;
    if (exponent)
        magnitude =
            ldexp((double)(fraction | (uint64_t)1 << precision), exponent - bias - precision);
    *value = bits >> (width - 1) ? -magnitude : magnitude;
    return true;
}

/* Rounds to nearest, ties to even, if it `may_round`. False unless the result is zero or normal. */
static bool encode(double value, uint32_t width, bool may_round, uint64_t *bits)
{
    int precision = fraction_bits(width), bias = exponent_bias(width), exponent;
    *bits = (uint64_t)(signbit(value) != 0) << (width - 1);
    if (value == 0 || !isfinite(value))
        return value == 0;
    double scaled = ldexp(frexp(fabs(value), &exponent), precision + 1);
    uint64_t significand = (uint64_t)scaled;
    double rest = scaled - (double)significand;
    exponent += bias - 1;
    if ((rest != 0 && !may_round) || exponent < 1 || exponent > 2 * bias)
        return false;
    significand += rest > 0.5 || (rest == 0.5 && (significand & 1));
    /* The leading bit, and any carry out of it, add to the exponent. */
    uint64_t magnitude = ((uint64_t)(exponent - 1) << precision) + significand;
    *bits |= magnitude;
    return (int)(magnitude >> precision) <= 2 * bias;
}

static double round_to_even(double value)
{
    double rounded = round(value);
    return fabs(rounded - value) == 0.5 ? copysign(2 * round(value / 2), value) : rounded;
}

static bool compute_float(uint32_t op, double a, double b, double c, double *result)
{
    switch (op) {
    case SpvOpFAdd: *result = a + b; return true;
    case SpvOpFSub: *result = a - b; return true;
    case SpvOpFMul:
    case SpvOpVectorTimesScalar: *result = a * b; return *result != 0 || a == 0 || b == 0;
    case SpvOpFDiv: *result = b != 0 ? a / b : 0; return b != 0 && (*result != 0 || a == 0);
    case SpvOpFNegate: *result = -a; return true;
    case SpvOpFConvert: *result = a; return true;
    case GLSL_OP(FAbs): *result = fabs(a); return true;
    case GLSL_OP(FSign): *result = copysign(1, a); return a != 0;
    case GLSL_OP(Floor): *result = floor(a); return true;
    case GLSL_OP(Ceil): *result = ceil(a); return true;
    case GLSL_OP(Trunc): *result = trunc(a); return true;
    case GLSL_OP(RoundEven): *result = round_to_even(a); return true;
    case GLSL_OP(Fract): *result = a - floor(a); return a > 0;
    case GLSL_OP(Sqrt): *result = sqrt(fabs(a)); return a > 0;
    case GLSL_OP(Step): *result = b < a ? 0 : 1; return true;
    /* Of two zeros either may be the lesser. */
    case GLSL_OP(FMin):
    case GLSL_OP(NMin): *result = b < a ? b : a; return a != b || !signbit(a) == !signbit(b);
    case GLSL_OP(FMax):
    case GLSL_OP(NMax): *result = a < b ? b : a; return a != b || !signbit(a) == !signbit(b);
    case GLSL_OP(FClamp):
    case GLSL_OP(NClamp):
        *result = a < b ? b : c < a ? c : a;
        return b <= c && (*result != 0 || !(signbit(a) || signbit(b) || signbit(c)));
    default: return false;
    }
}

static bool compare_floats(uint32_t op, double a, double b, uint64_t *result)
{
    switch (op) {
    case SpvOpIsNan:
    case SpvOpIsInf: *result = false; return true;
    case SpvOpFOrdEqual:
    case SpvOpFUnordEqual: *result = a == b; return true;
    case SpvOpFOrdNotEqual:
    case SpvOpFUnordNotEqual: *result = a != b; return true;
    case SpvOpFOrdLessThan:
    case SpvOpFUnordLessThan: *result = a < b; return true;
    case SpvOpFOrdGreaterThan:
    case SpvOpFUnordGreaterThan: *result = a > b; return true;
    case SpvOpFOrdLessThanEqual:
    case SpvOpFUnordLessThanEqual: *result = a <= b; return true;
    case SpvOpFOrdGreaterThanEqual:
    case SpvOpFUnordGreaterThanEqual: *result = a >= b; return true;
    default: return false;
    }
}

static bool convert_to_integer(double value, bool is_signed, uint32_t width, uint64_t *result)
{
    double limit = ldexp(1, (int)width - is_signed);
    value = trunc(value);
    if (value >= limit || value < (is_signed ? -limit : 0))
        return false;
    *result = value < 0 ? 0 - (uint64_t)-value : (uint64_t)value;
    return true;
}

static bool convert_to_float(const Module *m, bool is_signed, const Operands *x, uint64_t *result)
{
    bool is_negative = is_signed && is_less(x->bits[0], 0, x->first.width);
    uint64_t magnitude = is_negative ? 0 - sign_extended(x->bits[0], x->first.width) : x->bits[0];
    double value = (double)magnitude;
    return magnitude >> 53 == 0 && encode(is_negative ? -value : value, x->result.width,
                                          x->result.width > 16 && !m->has_float_controls, result);
}

static bool fold_float(const Module *m, uint32_t op, const Operands *x, uint64_t *result)
{
    double a, b, c, value;
    uint32_t width = x->first.width;
    if (!decode(x->bits[0], width, &a) || !decode(x->bits[1], width, &b) ||
        !decode(x->bits[2], width, &c))
        return false;
    if (op == SpvOpConvertFToS || op == SpvOpConvertFToU)
        return convert_to_integer(a, op == SpvOpConvertFToS, x->result.width, result);
    if (x->result.scalar != SCALAR_FLOAT)
        return compare_floats(op, a, b, result);
    return !m->has_float_controls && compute_float(op, a, b, c, &value) &&
           encode(value, x->result.width, op != SpvOpFConvert && width > 16, result);
}

static bool fold_lane(const Module *m, uint32_t op, const Operands *x, uint64_t *result)
{
    if (op == SpvOpBitcast) {
        *result = x->bits[0];
        return x->first.width == x->result.width;
    }
    if (op == SpvOpConvertSToF || op == SpvOpConvertUToF)
        return x->result.scalar == SCALAR_FLOAT &&
               convert_to_float(m, op == SpvOpConvertSToF, x, result);
    return x->first.scalar == SCALAR_FLOAT ? fold_float(m, op, x, result)
                                           : fold_integer(op, x, result);
}

/* A scalar operand stands for itself in every lane. */
static bool lane_bits(const Node *operand, uint32_t lane, uint64_t *bits)
{
    if (operand->op == SpvOpConstantComposite && lane < operand->count)
        operand = operand->args[lane];
    *bits = operand->bits;
    return operand->op == SpvOpConstant && operand->type->shape.scalar;
}

static Node *fold_any_or_all(Module *m, uint32_t op, Node *type, const Node *vector)
{
    uint64_t bit, count = 0;
    for (uint32_t lane = 0; lane < vector->type->shape.length; lane++) {
        if (!lane_bits(vector, lane, &bit))
            return NULL;
        count += bit;
    }
    return uniform_constant(m, type,
                            op == SpvOpAny ? count > 0 : count == vector->type->shape.length);
}

Node *fold(Module *m, uint32_t op, Node *type, Node *const *args, uint32_t count)
{
    if (count == 0 || count > MAX_OPERANDS || !type->shape.scalar || !args[0]->type->shape.scalar)
        return NULL;
    if (op == SpvOpAny || op == SpvOpAll)
        return fold_any_or_all(m, op, type, args[0]);
    uint32_t length = type->shape.length;
    if (args[0]->type->shape.length != length)
        return NULL;
    uint64_t results[MAX_LANES] = {0};
    for (uint32_t lane = 0; lane == 0 || lane < length; lane++) {
        Operands operands = {.first = args[0]->type->shape, .result = type->shape};
        for (uint32_t i = 0; i < count; i++) {
            if (!lane_bits(args[i], lane, &operands.bits[i]))
                return NULL;
        }
        if (!fold_lane(m, op, &operands, &results[lane]))
            return NULL;
    }
    if (!length)
        return constant_of_bits(m, type, results[0]);
    Node *lanes[MAX_LANES];
    for (uint32_t lane = 0; lane < length; lane++)
        lanes[lane] = constant_of_bits(m, type->args[0], results[lane]);
    return constant_of_members(m, type, lanes, length);
}
