/* Constants as bits. As in glslang, a float is first rounded to the nearest 32-bit value,
 * and a narrower format then drops the bits that it has no room for. */
#include "fold/internal.h"
#include "fold/real.h"

enum {
    SINGLE_FRACTION_BITS = 23,
    SINGLE_BIAS = 127,
    SINGLE_FRACTION = (1 << SINGLE_FRACTION_BITS) - 1,
    SINGLE_INFINITY = 0x7F800000,
    SINGLE_QUIET_NAN = 0x7FC00000,
    DOUBLE_FRACTION_BITS = 52
};

typedef struct FloatFormat {
    uint8_t exponent_bits, fraction_bits;
    bool has_infinity; /* without one, the top exponent holds numbers, and overflow sets all bits */
} FloatFormat;

static FloatFormat format_of(ScalarKind kind)
{
    switch (kind) {
    case SCALAR_FLOAT16: return (FloatFormat){5, 10, true};
    case SCALAR_E5M2: return (FloatFormat){5, 2, true};
    case SCALAR_E4M3: return (FloatFormat){4, 3, false};
    case SCALAR_E3M2: return (FloatFormat){3, 2, false};
    case SCALAR_E2M3: return (FloatFormat){2, 3, false};
    case SCALAR_E2M1: return (FloatFormat){2, 1, false};
    default: return (FloatFormat){8, SINGLE_FRACTION_BITS, true};
    }
}

static int bias_of(FloatFormat format)
{
    return (1 << (format.exponent_bits - 1)) - 1;
}

static uint32_t encode_single(double value)
{
    /* Halfway between the largest float and 2^128. */
    const double overflow = 0x1.ffffffp127;
    uint32_t sign = (uint32_t)(real_bits(value) >> 63) << 31;
    if (isnan(value)) {
        uint64_t payload = real_bits(value) >> (DOUBLE_FRACTION_BITS - SINGLE_FRACTION_BITS);
        return sign | SINGLE_QUIET_NAN | ((uint32_t)payload & SINGLE_FRACTION);
    }
    if (fabs(value) >= overflow)
        return sign | SINGLE_INFINITY;
    float single = (float)value;
    uint32_t bits;
    memcpy(&bits, &single, sizeof bits);
    return bits;
}

static uint32_t narrow_magnitude(uint32_t magnitude, FloatFormat format)
{
    uint32_t dropped = SINGLE_FRACTION_BITS - (uint32_t)format.fraction_bits;
    uint32_t fraction = magnitude & SINGLE_FRACTION;
    uint32_t top_exponent = ((1U << format.exponent_bits) - 1) << format.fraction_bits;
    if (magnitude > SINGLE_INFINITY)
        return top_exponent | fraction >> dropped;

    int exponent = (int)(magnitude >> SINGLE_FRACTION_BITS) - SINGLE_BIAS + bias_of(format);
    if (exponent <= 0) {
        dropped += (uint32_t)(1 - exponent);
        return dropped < 32 ? (fraction | (SINGLE_FRACTION + 1U)) >> dropped : 0;
    }
    uint32_t bits = (uint32_t)exponent << format.fraction_bits | fraction >> dropped;
    uint32_t ceiling = top_exponent | (format.has_infinity ? 0 : (1U << format.fraction_bits) - 1);
    return bits < ceiling ? bits : ceiling;
}

static uint32_t encode_narrow(double value, FloatFormat format)
{
    uint32_t single = encode_single(value);
    uint32_t sign = single >> 31 << (format.exponent_bits + format.fraction_bits);
    return sign | narrow_magnitude(single & INT32_MAX, format);
}

/* An exponent alone, with neither sign nor fraction. */
static uint32_t encode_ue8m0(double value)
{
    return value < 0 ? 0 : (encode_single(value) & SINGLE_INFINITY) >> SINGLE_FRACTION_BITS;
}

/* Sixty-fourths, from -127 to 127. */
static uint32_t encode_mxint8(double value)
{
    if (isnan(value))
        return 0;
    double steps = round(fold_decode(encode_single(value), SCALAR_FLOAT).f * 64);
    return (uint32_t)(int32_t)fmax(-127, fmin(steps, 127)) & 0xFF;
}

uint64_t fold_encode(Scalar value, ScalarKind kind)
{
    if (!scalar_is_float(kind))
        return scalar_bits(kind) == 64 ? value.u : (uint32_t)value.u;
    switch (kind) {
    case SCALAR_FLOAT: return encode_single(value.f);
    case SCALAR_DOUBLE: return real_bits(value.f);
    case SCALAR_BFLOAT16: return encode_single(value.f) >> 16;
    case SCALAR_UE8M0: return encode_ue8m0(value.f);
    case SCALAR_MXINT8: return encode_mxint8(value.f);
    /* glslang writes this format's NaN as 384. */
    case SCALAR_E4M3: return encode_narrow(value.f, format_of(kind)) | (isnan(value.f) ? 0x7F : 0);
    default: return encode_narrow(value.f, format_of(kind));
    }
}

static double decode_magnitude(uint64_t bits, FloatFormat format)
{
    uint64_t hidden_bit = (uint64_t)1 << format.fraction_bits;
    uint64_t fraction = bits & (hidden_bit - 1);
    int top_exponent = (1 << format.exponent_bits) - 1;
    int exponent = (int)(bits >> format.fraction_bits & (uint64_t)top_exponent);
    if (exponent == top_exponent) {
        uint64_t payload = fraction << (DOUBLE_FRACTION_BITS - format.fraction_bits);
        return fraction ? real_from_bits(REAL_QUIET_NAN | payload) : HUGE_VAL;
    }
    int scale = (exponent ? exponent : 1) - bias_of(format) - format.fraction_bits;
    return ldexp((double)(exponent ? fraction | hidden_bit : fraction), scale);
}

Scalar fold_decode(uint64_t bits, ScalarKind kind)
{
    if (!scalar_is_float(kind))
        return fold_wrap(bits, kind);
    if (kind == SCALAR_DOUBLE)
        return (Scalar){.f = real_from_bits(bits)};
    double magnitude = decode_magnitude(bits, format_of(kind));
    bool is_negative = bits >> (scalar_bits(kind) - 1) & 1;
    return (Scalar){.f = is_negative ? real_negate(magnitude) : magnitude};
}
