/* Conversions between scalar kinds. Out of range, they give what x86-64 does. */
#include "fold/internal.h"

Scalar fold_wrap(uint64_t bits, ScalarKind kind)
{
    uint64_t top = (uint64_t)1 << (scalar_bits(kind) - 1);
    uint64_t low = bits & (top | (top - 1));
    return (Scalar){.u = scalar_class(kind) == CLASS_SIGNED ? (low ^ top) - top : low};
}

/* A NaN or a value that does not fit gives the lowest integer of the width. */
static uint64_t truncate_to_signed(double value, unsigned bits)
{
    uint64_t top = (uint64_t)1 << (bits - 1);
    bool fits = value >= -(double)top && value < (double)top;
    return fits ? (uint64_t)(int64_t)value : 0 - top;
}

static uint64_t truncate_to_integer(double value, ScalarKind to)
{
    if (to == SCALAR_UINT64 && value >= 0x1p63)
        return truncate_to_signed(value - 0x1p63, 64) ^ ((uint64_t)1 << 63);
    return truncate_to_signed(value, to == SCALAR_UINT || scalar_bits(to) == 64 ? 64 : 32);
}

Scalar fold_convert_scalar(Scalar value, ScalarKind from, ScalarKind to)
{
    bool is_float = scalar_is_float(from);
    if (to == SCALAR_BOOL)
        return (Scalar){.u = is_float ? value.f != 0 : value.u != 0};
    if (scalar_is_integer(to))
        return fold_wrap(is_float ? truncate_to_integer(value.f, to) : value.u, to);
    if (is_float)
        return value;
    return (Scalar){.f = scalar_class(from) == CLASS_SIGNED ? (double)value.i : (double)value.u};
}
