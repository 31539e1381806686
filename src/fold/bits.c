/* Built-in functions that see values as bits: casts, packing and bit fields. */
#include "fold/internal.h"
#include "fold/real.h"

static uint64_t low_bits(uint64_t count)
{
    return count >= 64 ? UINT64_MAX : ((uint64_t)1 << count) - 1;
}

bool fold_bit_cast(const FoldedCall *call)
{
    switch (call->hook) {
    case FOLD_floatBitsToInt:
    case FOLD_floatBitsToUint:
    case FOLD_intBitsToFloat:
    case FOLD_uintBitsToFloat:
    case FOLD_doubleBitsToInt64:
    case FOLD_doubleBitsToUint64:
    case FOLD_int64BitsToDouble:
    case FOLD_uint64BitsToDouble: break;
    default: return false;
    }
    const Operand *from = &call->arguments[0];
    for (uint32_t i = 0; i < call->result_count; i++)
        call->result[i] = fold_decode(fold_encode(from->values[i], from->kind), call->result_kind);
    return true;
}

/* The fields of a packed value, from the low bits up, each hold one scalar of kind `field`. A float
 * in an integer field is normalized: 1.0 is the field's largest value. */
static double normalized_one(ScalarKind field)
{
    return (double)low_bits(scalar_bits(field) - (scalar_class(field) == CLASS_SIGNED));
}

static void pack(const FoldedCall *call, ScalarKind field)
{
    const Operand *from = &call->arguments[0];
    uint64_t bits = 0;
    for (uint32_t i = 0; i < from->count; i++) {
        Scalar value = from->values[i];
        if (scalar_is_float(from->kind) && !scalar_is_float(field)) {
            double lowest = scalar_class(field) == CLASS_SIGNED ? -1 : 0;
            value.i = (int64_t)round(fmin(fmax(value.f, lowest), 1) * normalized_one(field));
        }
        bits |= (fold_encode(value, field) & low_bits(scalar_bits(field)))
                << i * scalar_bits(field);
    }
    *call->result = fold_decode(bits, call->result_kind);
}

static void unpack(const FoldedCall *call, ScalarKind field)
{
    uint64_t bits = fold_encode(call->arguments[0].values[0], call->arguments[0].kind);
    for (uint32_t i = 0; i < call->result_count; i++) {
        Scalar value = fold_decode(bits >> i * scalar_bits(field), field);
        if (scalar_is_float(call->result_kind) && !scalar_is_float(field))
            value.f = fmax((double)value.i / normalized_one(field), -1);
        call->result[i] = value;
    }
}

static bool fold_packing(const FoldedCall *call)
{
    switch (call->hook) {
    case FOLD_packUnorm2x16: pack(call, SCALAR_UINT16); break;
    case FOLD_packSnorm2x16: pack(call, SCALAR_INT16); break;
    case FOLD_packUnorm4x8: pack(call, SCALAR_UINT8); break;
    case FOLD_packSnorm4x8: pack(call, SCALAR_INT8); break;
    case FOLD_packHalf2x16: pack(call, SCALAR_FLOAT16); break;
    case FOLD_packDouble2x32: pack(call, SCALAR_UINT); break;
    case FOLD_unpackUnorm2x16: unpack(call, SCALAR_UINT16); break;
    case FOLD_unpackSnorm2x16: unpack(call, SCALAR_INT16); break;
    case FOLD_unpackUnorm4x8: unpack(call, SCALAR_UINT8); break;
    case FOLD_unpackSnorm4x8: unpack(call, SCALAR_INT8); break;
    case FOLD_unpackHalf2x16: unpack(call, SCALAR_FLOAT16); break;
    case FOLD_unpackDouble2x32: unpack(call, SCALAR_UINT); break;
    default: return false;
    }
    return true;
}

static uint64_t count_ones(uint64_t bits)
{
    uint64_t count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

/* All ones, which is -1, if no bit is set. */
static uint64_t highest_one(uint64_t bits)
{
    uint64_t position = UINT64_MAX;
    for (; bits; bits >>= 1)
        position++;
    return position;
}

static uint64_t reverse(uint64_t bits, unsigned width)
{
    uint64_t reversed = 0;
    for (unsigned i = 0; i < width; i++)
        reversed = reversed << 1 | (bits >> i & 1);
    return reversed;
}

static uint64_t extract_field(uint64_t bits, Scalar offset, Scalar width, bool is_signed)
{
    uint64_t mask = low_bits(width.u);
    uint64_t field = bits >> (offset.u & 63) & mask;
    uint64_t sign = is_signed ? mask & ~(mask >> 1) : 0;
    return (field ^ sign) - sign;
}

static uint64_t insert_field(uint64_t bits, Scalar field, Scalar offset, Scalar width)
{
    uint64_t mask = low_bits(width.u) << (offset.u & 63);
    return (bits & ~mask) | (field.u << (offset.u & 63) & mask);
}

static bool bit_function(const FoldedCall *call, uint32_t index, uint64_t *result)
{
    const Operand *arguments = call->arguments;
    Scalar x = operand_at(&arguments[0], index);
    unsigned width = scalar_bits(arguments[0].kind);
    bool is_signed = scalar_class(arguments[0].kind) == CLASS_SIGNED;
    switch (call->hook) {
    case FOLD_bitCount: *result = count_ones(x.u & low_bits(width)); break;
    case FOLD_findLSB: *result = highest_one(x.u & (0 - x.u)); break;
    case FOLD_findMSB: *result = highest_one(is_signed && x.i < 0 ? ~x.u : x.u); break;
    case FOLD_bitfieldReverse: *result = reverse(x.u, width); break;
    case FOLD_bitfieldExtract:
        *result = extract_field(x.u, *arguments[1].values, *arguments[2].values, is_signed);
        break;
    case FOLD_bitfieldInsert:
        *result = insert_field(x.u, operand_at(&arguments[1], index), *arguments[2].values,
                               *arguments[3].values);
        break;
    default: return false;
    }
    return true;
}

bool fold_required_bits(const FoldedCall *call)
{
    if (fold_packing(call))
        return true;
    for (uint32_t i = 0; i < call->result_count; i++) {
        uint64_t bits;
        if (!bit_function(call, i, &bits))
            return false;
        call->result[i] = fold_wrap(bits, call->result_kind);
    }
    return true;
}
