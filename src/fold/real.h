/* Floating-point arithmetic that gives the same bits on every host.
 *
 * IEEE 754 leaves open which NaN an operation returns. These follow x86-64, where glslang's
 * output is defined: the first NaN operand, or else the negative quiet NaN. Being functions, they
 * also keep a C compiler from fusing a product into a sum. */
#ifndef GLSPV_FOLD_REAL_H
#define GLSPV_FOLD_REAL_H

#include <math.h>
#include <stdint.h>
#include <string.h>

#define REAL_SIGN_BIT ((uint64_t)1 << 63)
#define REAL_QUIET_NAN ((uint64_t)0x7FF8 << 48)

static inline double real_from_bits(uint64_t bits)
{
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static inline uint64_t real_bits(double value)
{
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline double real_positive_nan(void)
{
    return real_from_bits(REAL_QUIET_NAN);
}

/* The `result` of an operation on `a` and `b`, with the NaN that x86-64 would give. */
static inline double real_result(double result, double a, double b)
{
    if (!isnan(result))
        return result;
    uint64_t payload = isnan(a) ? real_bits(a) : isnan(b) ? real_bits(b) : REAL_SIGN_BIT;
    return real_from_bits(payload | REAL_QUIET_NAN);
}

static inline double real_negate(double a)
{
    return real_from_bits(real_bits(a) ^ REAL_SIGN_BIT);
}

static inline double real_add(double a, double b)
{
    return real_result(a + b, a, b);
}

static inline double real_subtract(double a, double b)
{
    return real_result(a - b, a, b);
}

static inline double real_multiply(double a, double b)
{
    return real_result(a * b, a, b);
}

static inline double real_divide(double a, double b)
{
    /* C defines no division by zero; the product with an infinity is what IEEE 754 gives. */
    return real_result(b == 0 ? a * copysign(HUGE_VAL, b) : a / b, a, b);
}

static inline double real_sqrt(double a)
{
    return real_result(sqrt(a), a, a);
}

#endif
