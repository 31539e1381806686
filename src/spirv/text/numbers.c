/* Reads and writes integers and floats of every width. */
#include "spirv/text/numbers.h"

#include "spirv/grammar/operands.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

typedef struct FloatFormat {
    char name[sizeof "bfloat16"];
    uint8_t width, exponent_bits, fraction_bits;
    uint8_t largest; /* the bits of the largest number, in a format without infinity; else 0 */
    SpvFPEncoding encoding;
} FloatFormat;

#define IEEE SpvFPEncodingMax

static const FloatFormat formats[] = {
    [NUMBER_HALF] = {"half", 16, 5, 10, 0, IEEE},
    [NUMBER_SINGLE] = {"float", 32, 8, 23, 0, IEEE},
    [NUMBER_DOUBLE] = {"double", 64, 11, 52, 0, IEEE},
    [NUMBER_BFLOAT16] = {"bfloat16", 16, 8, 7, 0, SpvFPEncodingBFloat16KHR},
    [NUMBER_E5M2] = {"fp8e5m2", 8, 5, 2, 0, SpvFPEncodingFloat8E5M2EXT},
    [NUMBER_E4M3] = {"fp8e4m3", 8, 4, 3, 0x7E, SpvFPEncodingFloat8E4M3EXT},
    [NUMBER_E2M3] = {"fp6e2m3", 6, 2, 3, 0x1F, SpvFPEncodingFloat6E2M3EXT},
    [NUMBER_E3M2] = {"fp6e3m2", 6, 3, 2, 0x1F, SpvFPEncodingFloat6E3M2EXT},
    [NUMBER_E2M1] = {"fp4e2m1", 4, 2, 1, 0x7, SpvFPEncodingFloat4E2M1EXT},
    /* A power of two, and a count of sixty-fourths. */
    [NUMBER_UE8M0] = {"fp8e8m0", 8, 8, 0, 0xFE, SpvFPEncodingFloat8UnsignedE8M0EXT},
    [NUMBER_MXINT8] = {"mxint8", 8, 0, 6, 0x7F, SpvFPEncodingMXInt8EXT},
};

/* Beyond every format, and far from overflowing. */
enum { HUGE_EXPONENT = 1000000000 };

#define TOP_BIT ((uint64_t)1 << 63)

/* Infinity and NaN are spelled as if the top exponent were an ordinary one, so they are too. */
typedef struct Real {
    bool is_negative;
    uint64_t significand; /* 0, or with its top bit set, which is worth 2 to the `exponent` */
    int64_t exponent;
} Real;

NumberType number_type_declared(const uint32_t *instruction)
{
    SpvOp opcode = instruction_opcode(instruction);
    uint32_t length = instruction_word_count(instruction);
    if (opcode == SpvOpTypeInt && length > 3 && instruction[2] > 0 && instruction[2] <= 64)
        return (NumberType){instruction[3] ? NUMBER_SIGNED : NUMBER_UNSIGNED,
                            (uint8_t)instruction[2]};
    if (opcode != SpvOpTypeFloat || length < 3)
        return (NumberType){NUMBER_NONE, 0};
    uint32_t encoding = length > 3 ? instruction[3] : IEEE;
    for (size_t format = NUMBER_HALF; format < COUNT_OF(formats); format++) {
        if (formats[format].width == instruction[2] &&
            (uint32_t)formats[format].encoding == encoding)
            return (NumberType){(uint8_t)format, formats[format].width};
    }
    return (NumberType){NUMBER_NONE, 0};
}

const char *number_float_name(NumberType type)
{
    return type.format >= NUMBER_HALF ? formats[type.format].name : NULL;
}

/* From 1 to 64 of them. */
static uint64_t low_bits(unsigned count)
{
    return UINT64_MAX >> (64 - count);
}

static int bias_of(const FloatFormat *format)
{
    return (1 << (format->exponent_bits - 1)) - 1;
}

/* `units` times 2 to the `exponent`. */
static Real real_of(bool is_negative, uint64_t units, int64_t exponent)
{
    Real real = {is_negative, units, units ? exponent + 63 : 0};
    for (; units && !(real.significand & TOP_BIT); real.significand <<= 1)
        real.exponent--;
    return real;
}

/* Writing */

static Real decode(NumberType type, uint64_t bits)
{
    const FloatFormat *format = &formats[type.format];
    bits &= low_bits(type.width);
    bool has_sign = bits >> (type.width - 1);
    if (type.format == NUMBER_UE8M0)
        return real_of(false, 1, (int64_t)bits - bias_of(format));
    if (type.format == NUMBER_MXINT8)
        return real_of(has_sign, has_sign ? 256 - bits : bits, -format->fraction_bits);
    int64_t field = (int64_t)(bits >> format->fraction_bits & low_bits(format->exponent_bits));
    uint64_t hidden_bit = (uint64_t)(field > 0) << format->fraction_bits;
    return real_of(has_sign, (bits & low_bits(format->fraction_bits)) | hidden_bit,
                   (field ? field : 1) - bias_of(format) - format->fraction_bits);
}

static void write_signed(Text *text, bool is_negative, uint64_t bits)
{
    if (is_negative)
        text_append_char(text, '-');
    text_append_unsigned(text, is_negative ? ~bits + 1 : bits);
}

static void write_hexadecimal(Text *text, Real real)
{
    text_append(text, real.is_negative ? "-0x" : "0x");
    text_append_char(text, real.significand ? '1' : '0');
    uint64_t fraction = real.significand << 1;
    if (fraction)
        text_append_char(text, '.');
    for (; fraction; fraction <<= 4)
        text_append_char(text, "0123456789abcdef"[fraction >> 60]);
    text_append(text, real.exponent < 0 ? "p" : "p+");
    write_signed(text, real.exponent < 0, (uint64_t)real.exponent);
}

static void write_real(Text *text, NumberType type, uint64_t bits)
{
    enum { SINGLE_DIGITS = 9, DOUBLE_DIGITS = 17 }; /* the least that tell all numbers apart */
    Real real = decode(type, bits);
    if (type.width < 32 || real.exponent <= -bias_of(&formats[type.format]) ||
        real.exponent > bias_of(&formats[type.format])) {
        write_hexadecimal(text, real);
        return;
    }
    double magnitude = ldexp((double)real.significand, (int)real.exponent - 63);
    text_append_real(text, real.is_negative ? -magnitude : magnitude,
                     type.width == 32 ? SINGLE_DIGITS : DOUBLE_DIGITS);
}

void number_write(Text *text, NumberType type, const uint32_t *words)
{
    bool is_wide = number_word_count(type) == 2;
    uint64_t bits = is_wide ? (uint64_t)words[1] << 32 | words[0] : words[0];
    if (!number_is_integer(type)) {
        write_real(text, type, bits);
        return;
    }
    bool is_negative = type.format == NUMBER_SIGNED && words[is_wide] >> 31;
    write_signed(text, is_negative, is_negative && !is_wide ? bits | ~low_bits(32) : bits);
}

/* Reading */

/* 16 if it is no digit. */
static unsigned digit_value(char c)
{
    if (c >= '0' && c <= '9')
        return (unsigned)(c - '0');
    char lower = (char)(c | ('a' - 'A'));
    return lower >= 'a' && lower <= 'f' ? (unsigned)(lower - 'a') + 10 : 16;
}

/* Whether it is a minus. */
static bool take_sign(const char **text)
{
    char sign = **text;
    *text += sign == '-' || sign == '+';
    return sign == '-';
}

static bool take_hexadecimal_prefix(const char **text)
{
    bool has_prefix = (*text)[0] == '0' && ((*text)[1] == 'x' || (*text)[1] == 'X');
    *text += has_prefix ? 2 : 0;
    return has_prefix;
}

static NumberFault read_magnitude(const char *text, unsigned base, uint64_t *magnitude)
{
    NumberFault fault = *text ? NUMBER_SOUND : NUMBER_MALFORMED;
    for (*magnitude = 0; *text; text++) {
        unsigned digit = digit_value(*text);
        if (digit >= base)
            return NUMBER_MALFORMED;
        if (*magnitude > (UINT64_MAX - digit) / base)
            fault = NUMBER_OUT_OF_RANGE;
        *magnitude = *magnitude * base + digit;
    }
    return fault;
}

static NumberFault read_integer(const char *text, NumberType type, uint64_t *bits)
{
    bool is_negative = take_sign(&text);
    unsigned base = take_hexadecimal_prefix(&text) ? 16 : *text == '0' ? 8 : 10;
    NumberFault fault = read_magnitude(text, base, bits);
    if (fault)
        return fault;
    uint64_t all = low_bits(type.width), sign_bit = all / 2 + 1;
    if (type.format == NUMBER_UNSIGNED)
        return is_negative || *bits > all ? NUMBER_OUT_OF_RANGE : NUMBER_SOUND;
    /* In hexadecimal, a signed number may be given by its bits. */
    if (*bits > (is_negative ? sign_bit : base == 16 ? all : sign_bit - 1))
        return NUMBER_OUT_OF_RANGE;
    *bits = is_negative ? ~*bits + 1 : *bits & sign_bit ? *bits | ~all : *bits;
    *bits &= low_bits(32 * number_word_count(type));
    return NUMBER_SOUND;
}

/* A floating-point literal, without its sign, prefix and point. */
typedef struct Digits {
    Text digits;
    int64_t fraction_length, exponent;
} Digits;

static bool read_digits(const char *text, unsigned base, Digits *parts)
{
    bool has_point = false;
    for (; digit_value(*text) < base || (*text == '.' && !has_point); text++) {
        parts->fraction_length += has_point;
        has_point |= *text == '.';
        if (*text != '.')
            text_append_char(&parts->digits, *text);
    }
    if (parts->digits.length == 0)
        return false;
    if ((*text | ('a' - 'A')) != (base == 16 ? 'p' : 'e'))
        return !*text && base != 16;
    text++;
    bool is_negative = take_sign(&text);
    uint64_t magnitude = 0;
    NumberFault fault = read_magnitude(text, 10, &magnitude);
    parts->exponent = fault || magnitude > HUGE_EXPONENT ? HUGE_EXPONENT : (int64_t)magnitude;
    parts->exponent *= is_negative ? -1 : 1;
    return fault != NUMBER_MALFORMED;
}

/* The digits that do not fit leave the lowest bit set, so that the result is seen to be inexact. */
static Real real_of_hexadecimal(bool is_negative, const Digits *parts)
{
    uint64_t units = 0;
    int64_t exponent = parts->exponent - 4 * parts->fraction_length;
    for (size_t i = 0; i < parts->digits.length; i++) {
        unsigned digit = digit_value(parts->digits.bytes[i]);
        bool is_full = units >> 60;
        units = is_full ? units | (digit != 0) : units << 4 | digit;
        exponent += is_full ? 4 : 0;
    }
    return real_of(is_negative, units, exponent);
}

/* The C library rounds correctly. It is given no point, whose spelling depends on the locale. */
static double convert_decimal(Digits *parts, bool is_single)
{
    int64_t exponent = parts->exponent - parts->fraction_length;
    text_append_char(&parts->digits, 'e');
    write_signed(&parts->digits, exponent < 0, (uint64_t)exponent);
    const char *plain = text_string(&parts->digits);
    return is_single ? (double)strtof(plain, NULL) : strtod(plain, NULL);
}

static NumberFault encode_exactly(NumberType type, Real real, uint64_t *bits)
{
    for (*bits = 0; *bits <= low_bits(type.width); ++*bits) {
        Real held = decode(type, *bits);
        if (held.significand == real.significand && held.exponent == real.exponent &&
            (held.is_negative == real.is_negative || !real.significand))
            return NUMBER_SOUND;
    }
    return NUMBER_INEXACT;
}

/* Rounds towards zero. What lies above the top exponent gets a value above all the format's. */
static uint64_t encode_magnitude(const FloatFormat *format, Real real)
{
    int64_t field = real.exponent + bias_of(format);
    int64_t dropped = 63 - format->fraction_bits + (field > 0 ? 0 : 1 - field);
    if (field > (int64_t)low_bits(format->exponent_bits))
        return UINT64_MAX;
    if (!real.significand || dropped > 63)
        return 0;
    /* The hidden bit makes up the 1 that is taken from the field. */
    return ((uint64_t)(field > 0 ? field - 1 : 0) << format->fraction_bits) +
           (real.significand >> dropped);
}

static NumberFault encode(NumberType type, Real real, bool is_hexadecimal, uint64_t *bits)
{
    const FloatFormat *format = &formats[type.format];
    uint64_t infinity = low_bits(format->exponent_bits) << format->fraction_bits;
    uint64_t largest = format->largest ? format->largest : infinity - 1;
    uint64_t magnitude = encode_magnitude(format, real);
    if (is_hexadecimal && magnitude == UINT64_MAX && !format->largest)
        magnitude = infinity;
    if (magnitude > (is_hexadecimal ? low_bits(type.width - 1U) : largest))
        return NUMBER_OUT_OF_RANGE;
    *bits = (uint64_t)real.is_negative << (type.width - 1) | magnitude;
    return NUMBER_SOUND;
}

static NumberFault read_real(Arena *scratch, const char *text, NumberType type, uint64_t *bits)
{
    bool is_negative = take_sign(&text);
    bool is_hexadecimal = take_hexadecimal_prefix(&text);
    bool is_exact = type.format == NUMBER_UE8M0 || type.format == NUMBER_MXINT8;
    Digits parts = {.digits = {.arena = scratch}};
    if (!read_digits(text, is_hexadecimal ? 16 : 10, &parts))
        return NUMBER_MALFORMED;
    Real real;
    if (is_hexadecimal) {
        real = real_of_hexadecimal(is_negative, &parts);
    } else {
        /* As in spirv-as, the narrow formats are cut from the nearest 32-bit number. */
        double magnitude = convert_decimal(&parts, type.width <= 32 && !is_exact);
        if (magnitude > DBL_MAX)
            return NUMBER_OUT_OF_RANGE;
        int exponent = 0;
        uint64_t units = (uint64_t)ldexp(frexp(magnitude, &exponent), 63);
        real = real_of(is_negative, units, exponent - 63);
    }
    return is_exact ? encode_exactly(type, real, bits) : encode(type, real, is_hexadecimal, bits);
}

NumberFault number_read(Arena *scratch, const char *text, NumberType type, uint64_t *bits)
{
    return number_is_integer(type) ? read_integer(text, type, bits)
                                   : read_real(scratch, text, type, bits);
}
