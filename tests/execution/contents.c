#include "execution/contents.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum { REGION_ALIGNMENT = 256, LARGEST_BLOCK = 65536 };

/* Values move between memory and the low bytes of a uint64_t, as on a little-endian host. */
static const struct {
    uint8_t size;
    uint8_t fraction_bits; /* 0 for integers */
} formats[] = {
    [SCALAR_NONE] = {1, 0},     [SCALAR_INT8] = {1, 0},     [SCALAR_INT16] = {2, 0},
    [SCALAR_INT32] = {4, 0},    [SCALAR_INT64] = {8, 0},    [SCALAR_FLOAT16] = {2, 10},
    [SCALAR_FLOAT32] = {4, 23}, [SCALAR_FLOAT64] = {8, 52}, [SCALAR_ADDRESS] = {8, 0},
    [SCALAR_UNORM8] = {1, 0},
};

/* SplitMix64. */
uint64_t next_random(uint64_t *state)
{
    uint64_t bits = *state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

Scalar scalar_of(Instruction type)
{
    if (opcode_of(type) == SpvOpTypePointer)
        return SCALAR_ADDRESS;
    bool is_float = opcode_of(type) == SpvOpTypeFloat;
    switch (type[2]) {
    case 16: return is_float ? SCALAR_FLOAT16 : SCALAR_INT16;
    case 32: return is_float ? SCALAR_FLOAT32 : SCALAR_INT32;
    case 64: return is_float ? SCALAR_FLOAT64 : SCALAR_INT64;
    default: return SCALAR_INT8;
    }
}

size_t scalar_size(Scalar scalar)
{
    return formats[scalar].size;
}

static uint64_t sign_bit(Scalar scalar)
{
    return (uint64_t)1 << (8 * formats[scalar].size - 1);
}

static uint64_t float_of_quarters(Scalar scalar, uint64_t quarters)
{
    if (quarters == 0)
        return 0;
    unsigned fraction_bits = formats[scalar].fraction_bits;
    uint64_t exponent = (sign_bit(scalar) >> (fraction_bits + 1)) - 1 - 2;
    unsigned top = 0;
    while (quarters >> (top + 1))
        top++;
    uint64_t fraction = (quarters - ((uint64_t)1 << top)) << (fraction_bits - top);
    return (exponent + top) << fraction_bits | fraction;
}

uint64_t scalar_random(Scalar scalar, uint64_t *state)
{
    uint64_t bits = next_random(state);
    uint64_t choice = bits & 15;
    bits >>= 4;
    if (formats[scalar].fraction_bits)
        return float_of_quarters(scalar, bits % 33) | (choice & 1 ? sign_bit(scalar) : 0);
    switch (choice) {
    case 0: return sign_bit(scalar) - bits % 2;
    case 1:
    case 2: return ~(bits % 4);
    default: return choice < 10 ? bits % 6 : next_random(state);
    }
}

void contents_clear(Contents *contents)
{
    memset(contents->scalars, SCALAR_NONE, contents->size);
    contents->size = contents->region_count = 0;
    contents->heap = 0;
}

Region contents_reserve(Contents *contents, const char *name, size_t size)
{
    size = (size + REGION_ALIGNMENT - 1) / REGION_ALIGNMENT * REGION_ALIGNMENT;
    if (contents->region_count == MOST_REGIONS || size > MEMORY_SIZE - contents->size)
        give_up("the resources are too many");
    Region *region = &contents->regions[contents->region_count++];
    *region = (Region){.offset = contents->size, .size = size};
    snprintf(region->name, sizeof region->name, "%s", name);
    contents->size += size;
    return *region;
}

void contents_set_all(Contents *contents, Region region, Scalar scalar)
{
    for (size_t at = 0; at < region.size; at += scalar_size(scalar))
        contents->scalars[region.offset + at] = (uint8_t)scalar;
}

typedef struct Layout {
    const Module *module;
    uint8_t *scalars;
    size_t size;
    size_t *used;
    uint32_t matrix_stride;
    bool is_row_major;
} Layout;

static void lay_out(Layout layout, uint32_t id, size_t offset);

static void lay_out_scalar(Layout layout, Scalar scalar, size_t offset)
{
    size_t end = offset + scalar_size(scalar);
    if (end > layout.size)
        return;
    layout.scalars[offset] = (uint8_t)scalar;
    if (end > *layout.used)
        *layout.used = end;
}

static void lay_out_each(Layout layout, uint32_t id, size_t offset, uint32_t count, size_t stride)
{
    for (uint32_t i = 0; i < count && offset < layout.size; i++, offset += stride)
        lay_out(layout, id, offset);
}

static void lay_out_matrix(Layout layout, Instruction type, size_t offset)
{
    Instruction column = layout.module->declarations[type[2]];
    size_t size = scalar_size(scalar_of(layout.module->declarations[column[2]]));
    size_t column_stride = layout.is_row_major ? size : layout.matrix_stride;
    size_t row_stride = layout.is_row_major ? layout.matrix_stride : size;
    for (uint32_t i = 0; i < type[3]; i++)
        lay_out_each(layout, column[2], offset + i * column_stride, column[3], row_stride);
}

static void lay_out(Layout layout, uint32_t id, size_t offset)
{
    const Module *module = layout.module;
    Instruction type = module->declarations[id];
    switch (opcode_of(type)) {
    case SpvOpTypeVector:
        lay_out_each(layout, type[2], offset, type[3],
                     scalar_size(scalar_of(module->declarations[type[2]])));
        break;
    case SpvOpTypeMatrix: lay_out_matrix(layout, type, offset); break;
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
        lay_out_each(layout, type[2], offset, module_array_length(module, type),
                     module_decoration(module, id, SpvDecorationArrayStride));
        break;
    case SpvOpTypeStruct:
        for (uint32_t i = 0; i + 2 < length_of(type); i++) {
            layout.matrix_stride =
                module_member_decoration(module, id, i, SpvDecorationMatrixStride);
            layout.is_row_major =
                module_member_decoration(module, id, i, SpvDecorationRowMajor) != ABSENT;
            lay_out(layout, type[2 + i],
                    offset + module_member_decoration(module, id, i, SpvDecorationOffset));
        }
        break;
    default: lay_out_scalar(layout, scalar_of(type), offset);
    }
}

size_t contents_set_block(Contents *contents, Region region, const Module *module, uint32_t type)
{
    size_t used = 0;
    lay_out((Layout){module, contents->scalars + region.offset, region.size, &used, 0, false}, type,
            0);
    return used;
}

Region contents_add_block(Contents *contents, const char *name, const Module *module, uint32_t type)
{
    Region largest = contents_reserve(contents, name, LARGEST_BLOCK);
    size_t size = contents_set_block(contents, largest, module, type);
    contents->region_count--;
    contents->size = largest.offset;
    return contents_reserve(contents, name, size);
}

void contents_fill(const Contents *contents, uint8_t *bytes, uint64_t seed, uint32_t round)
{
    uint64_t state = seed << 8 | round;
    memset(bytes, 0, contents->size);
    for (size_t at = 0; at < contents->size; at += scalar_size(contents->scalars[at])) {
        Scalar scalar = contents->scalars[at];
        if (scalar == SCALAR_NONE)
            continue;
        uint64_t value = scalar_random(scalar, &state);
        if (scalar == SCALAR_ADDRESS)
            value = contents->heap;
        else if (seed == MILD_SEED && scalar <= SCALAR_INT64)
            value = 1 + value % 8;
        memcpy(bytes + at, &value, scalar_size(scalar));
    }
}

static uint64_t canonical_value(Scalar scalar, const uint8_t *bytes)
{
    uint64_t value = 0;
    memcpy(&value, bytes, scalar_size(scalar));
    unsigned fraction_bits = formats[scalar].fraction_bits;
    if (!fraction_bits)
        return value;
    uint64_t all = sign_bit(scalar) - 1;
    uint64_t infinity = all >> fraction_bits << fraction_bits;
    if ((value & all) > infinity)
        return all;
    return value & all ? value : 0;
}

/* NaN and infinity come out as large numbers. */
static double float_value(Scalar scalar, uint64_t bits)
{
    int fraction_bits = formats[scalar].fraction_bits;
    uint64_t one = (uint64_t)1 << fraction_bits;
    int bias = (int)(sign_bit(scalar) >> (fraction_bits + 1)) - 1;
    int exponent = (int)((bits & (sign_bit(scalar) - 1)) >> fraction_bits);
    double magnitude = ldexp((double)(one + bits % one), exponent - bias - fraction_bits);
    return bits & sign_bit(scalar) ? -magnitude : magnitude;
}

/* Whether a driver that rounds in other places could explain the difference. */
static bool are_close(Scalar scalar, uint64_t first, uint64_t second)
{
    if (!formats[scalar].fraction_bits)
        return scalar == SCALAR_UNORM8 && first - second + 1 <= 2;
    double a = float_value(scalar, first), b = float_value(scalar, second);
    return fabs(a - b) < (scalar == SCALAR_FLOAT16 ? 1e-2 : 1e-4) * (1 + fabs(a));
}

bool contents_report_difference(const Contents *contents, uint64_t seed, const uint8_t *expected,
                                const uint8_t *actual)
{
    if (memcmp(expected, actual, contents->size) == 0)
        return false;
    const Region *region = contents->regions;
    for (size_t at = 0; at < contents->size; at += scalar_size(contents->scalars[at])) {
        while (at >= region->offset + region->size)
            region++;
        Scalar scalar = contents->scalars[at];
        uint64_t before = canonical_value(scalar, expected + at);
        uint64_t after = canonical_value(scalar, actual + at);
        if (before != after && !(seed == MILD_SEED && are_close(scalar, before, after))) {
            printf("differs: %s, byte %zu: 0x%" PRIx64 " became 0x%" PRIx64 "\n", region->name,
                   at - region->offset, before, after);
            return true;
        }
    }
    return false;
}
