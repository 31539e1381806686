/* From the spelling of a number to its type and value. */
#include "preprocess/literals.h"
#include "preprocess/scan.h"

#include <float.h>
#include <stdlib.h>

/* The text of a number is followed by a character that is not part of it. */
typedef struct Number {
    Diagnostics *diagnostics;
    const Lexeme *lexeme;
    const char *text, *end;
} Number;

typedef struct Suffix {
    char spelling[8];
    ScalarKind scalar;
} Suffix;

static const Suffix integer_suffixes[] = {
    {"u", SCALAR_UINT},  {"l", SCALAR_INT64},   {"ul", SCALAR_UINT64},
    {"s", SCALAR_INT16}, {"us", SCALAR_UINT16}, {"", SCALAR_INT},
};

static const Suffix float_suffixes[] = {
    {"f", SCALAR_FLOAT},      {"lf", SCALAR_DOUBLE},      {"hf", SCALAR_FLOAT16},
    {"fe2m1", SCALAR_E2M1},   {"fe3m2", SCALAR_E3M2},     {"fe2m3", SCALAR_E2M3},
    {"fue8m0", SCALAR_UE8M0}, {"fmxint8", SCALAR_MXINT8}, {"", SCALAR_FLOAT},
};

/* The row for a suffix in either case; otherwise the table's last, whose spelling is empty. */
static const Suffix *find_suffix(const Suffix *row, const char *text, const char *end)
{
    size_t length = (size_t)(end - text);
    for (; row->spelling[0]; row++) {
        size_t same = 0;
        while (same < length && (text[same] | 0x20) == row->spelling[same])
            same++;
        if (same == length && !row->spelling[same])
            break;
    }
    return row;
}

static const char *part_of(const Number *number, const char *first, const char *end)
{
    return arena_copy_string(number->diagnostics->arena, first, (size_t)(end - first));
}

static const char *spelling_of(const Number *number)
{
    return part_of(number, number->text, number->end);
}

#define FAIL(number, ...)                                                                          \
    (diag_report((number)->diagnostics, (number)->lexeme->location, __VA_ARGS__), false)

static bool apply_suffix(const Number *number, const char *text, const Suffix *table, Token *token)
{
    if (text == number->end)
        return true;
    const Suffix *suffix = find_suffix(table, text, number->end);
    token->scalar = (uint8_t)suffix->scalar;
    if (!suffix->spelling[0])
        return FAIL(number, DIAG_number_bad_suffix, part_of(number, text, number->end),
                    table == float_suffixes ? "a floating-point number" : "an integer");
    token->number_flags = NUMBER_HAS_SUFFIX;
    return true;
}

/* Integers */

/* A signed literal may use its sign bit: 0xFFFFFFFF and 4294967295 are both -1. */
static bool fit_integer(const Number *number, bool overflowed, Token *token)
{
    ScalarKind scalar = (ScalarKind)token->scalar;
    uint64_t sign_bit = UINT64_C(1) << (scalar_bits(scalar) - 1);
    if (overflowed || token->value.u / 2 >= sign_bit) {
        token->value.u = 1;
        return FAIL(number, DIAG_number_too_large, spelling_of(number), scalar_bits(scalar));
    }
    if (scalar_class(scalar) == CLASS_SIGNED)
        token->value.u = (token->value.u ^ sign_bit) - sign_bit;
    return true;
}

static bool evaluate_integer(const Number *number, const char *digits, unsigned base, Token *token)
{
    uint64_t value = 0;
    bool overflowed = false, has_bad_digit = false;
    const char *text = digits;
    for (unsigned digit; (digit = digit_value(*text)) < (base == 16 ? 16U : 10U); text++) {
        has_bad_digit |= digit >= base;
        overflowed |= value > UINT32_MAX && value > (UINT64_MAX - digit) / base;
        value = value * base + digit;
    }
    token->scalar = SCALAR_INT;
    token->value.u = value;
    if (text == digits)
        return FAIL(number, DIAG_number_without_digits, spelling_of(number), "after '0x'");
    if (!apply_suffix(number, text, integer_suffixes, token) ||
        !fit_integer(number, overflowed, token)) {
        token->value.u = 1;
        return false;
    }
    return !has_bad_digit || FAIL(number, DIAG_number_bad_octal_digit, spelling_of(number));
}

size_t integer_length(const Lexeme *number)
{
    const char *end = number->text + number->length;
    const char *suffix = number->text;
    while (suffix < end && digit_value(*suffix) < 10)
        suffix++;
    for (const char *last = end - suffix > 2 ? suffix + 2 : end; last > suffix; last--) {
        if (find_suffix(integer_suffixes, suffix, last)->spelling[0])
            return (size_t)(last - number->text);
    }
    return 0;
}

/* Floating point */

enum { EXACT_DIGITS = 15, EXACT_POWERS = 22, HUGE_EXPONENT = 100000 };

static const double powers_of_ten[EXACT_POWERS + 1] = {
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
    1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/* `strtod` rounds correctly. It is given no point, whose spelling depends on the locale. */
static double convert_with_libc(Arena *arena, const char *text, const char *end, int exponent)
{
    Text plain = {.arena = arena};
    for (; text < end; text++) {
        if (*text != '.')
            text_append_char(&plain, *text);
    }
    text_append(&plain, exponent < 0 ? "e-" : "e");
    text_append_unsigned(&plain, (unsigned)abs(exponent));
    return strtod(text_string(&plain), NULL);
}

/* The digits up to `end`, without regard to their point, times ten to the `exponent`. */
static double convert_decimal(const Number *number, const char *end, int exponent)
{
    /* When both operands are exact, the one operation on them rounds correctly. */
    if (!SHORT_WAYS || FLT_EVAL_METHOD != 0 || end - number->text > EXACT_DIGITS ||
        abs(exponent) > EXACT_POWERS)
        return convert_with_libc(number->diagnostics->arena, number->text, end, exponent);
    int64_t digits = 0;
    for (const char *text = number->text; text < end; text++) {
        if (*text != '.')
            digits = digits * 10 + (*text - '0');
    }
    double power = powers_of_ten[abs(exponent)];
    return exponent < 0 ? (double)digits / power : (double)digits * power;
}

/* Reads what follows an 'e'. Returns its end, or NULL if it has no digits. */
static const char *read_exponent(const char *text, int *exponent)
{
    bool is_negative = *text == '-';
    text += is_negative || *text == '+';
    if (!is_digit(*text))
        return NULL;
    int magnitude = 0;
    for (; is_digit(*text); text++) {
        if (magnitude < HUGE_EXPONENT)
            magnitude = magnitude * 10 + (*text - '0');
    }
    *exponent += is_negative ? -magnitude : magnitude;
    return text;
}

static bool evaluate_float(const Number *number, const char *whole_end, Token *token)
{
    const char *digits_end = *whole_end == '.' ? scan_digits(whole_end + 1) : whole_end;
    int exponent = digits_end == whole_end ? 0 : -(int)(digits_end - whole_end - 1);
    const char *suffix = digits_end;
    if (*suffix == 'e' || *suffix == 'E')
        suffix = read_exponent(suffix + 1, &exponent);
    token->scalar = SCALAR_FLOAT;
    token->value.f = convert_decimal(number, digits_end, exponent);
    if (!suffix)
        return FAIL(number, DIAG_number_without_digits, spelling_of(number), "in its exponent");
    if (suffix == whole_end)
        return FAIL(number, DIAG_number_needs_point, part_of(number, number->text, suffix),
                    part_of(number, suffix, number->end));
    return apply_suffix(number, suffix, float_suffixes, token);
}

static bool is_float(const Number *number, const char *whole_end)
{
    if (whole_end == number->end)
        return false;
    return *whole_end == '.' || *whole_end == 'e' || *whole_end == 'E' ||
           find_suffix(float_suffixes, whole_end, number->end)->spelling[0];
}

static const char *accumulate_digits(const char *text, uint64_t *digits)
{
    for (; is_digit(*text); text++)
        *digits = *digits * 10 + (uint64_t)(*text - '0');
    return text;
}

/* From the point. */
static const char *read_plain_fraction(const char *text, const char *point, uint64_t digits,
                                       Token *token)
{
    const char *end = accumulate_digits(point + 1, &digits);
    if (FLT_EVAL_METHOD != 0 || end - text > EXACT_DIGITS)
        return NULL;
    token->scalar = SCALAR_FLOAT;
    token->value.f = (double)(int64_t)digits / powers_of_ten[end - point - 1];
    token->number_flags = *end == 'f' ? NUMBER_HAS_SUFFIX : 0;
    return end + (*end == 'f');
}

/* From the end of its digits. */
static const char *read_plain_integer(const char *end, uint64_t value, Token *token)
{
    const uint64_t sign_bit = UINT64_C(1) << 31;
    bool is_unsigned = *end == 'u';
    token->scalar = is_unsigned ? SCALAR_UINT : SCALAR_INT;
    token->value.u = is_unsigned ? value : (value ^ sign_bit) - sign_bit;
    token->number_flags = is_unsigned ? NUMBER_HAS_SUFFIX : 0;
    return end + is_unsigned;
}

static const char *read_plain_hexadecimal(const char *digits, Token *token)
{
    enum { DIGITS_OF_ANY_INT = 8 };
    uint64_t value = 0;
    const char *end = digits;
    for (unsigned digit; (digit = digit_value(*end)) < 16; end++)
        value = value * 16 + digit;
    return end == digits || end - digits > DIGITS_OF_ANY_INT
               ? NULL
               : read_plain_integer(end, value, token);
}

const char *number_read_plain(const char *text, Token *token)
{
    enum { DIGITS_OF_ANY_INT = 9 };
    uint64_t digits = 0;
    const char *end = accumulate_digits(text, &digits);
    if (*end == '.')
        end = read_plain_fraction(text, end, digits, token);
    else if (*end == 'x' && *text == '0')
        end = end == text + 1 ? read_plain_hexadecimal(end + 1, token) : NULL;
    else if (end - text <= (*text == '0' ? 1 : DIGITS_OF_ANY_INT))
        end = read_plain_integer(end, digits, token);
    else
        return NULL;
    return end && !is_word_character(*end) ? end : NULL;
}

bool number_evaluate(Diagnostics *diagnostics, const Lexeme *lexeme, Token *token)
{
    const char *text = lexeme->text;
    Number number = {diagnostics, lexeme, text, text + lexeme->length};
    if (SHORT_WAYS && number_read_plain(text, token) == number.end)
        return true;
    token->number_flags = 0;
    if (lexeme->length > MAX_TOKEN_LENGTH) {
        token->scalar = SCALAR_INT;
        token->value.u = 1;
        return FAIL(&number, DIAG_token_length_limit, "number", MAX_TOKEN_LENGTH);
    }
    if (text[0] == '0' && (text[1] == 'x' || text[1] == 'X'))
        return evaluate_integer(&number, text + 2, 16, token);
    const char *whole_end = scan_digits(text);
    if (is_float(&number, whole_end))
        return evaluate_float(&number, whole_end, token);
    return evaluate_integer(&number, text, text[0] == '0' ? 8 : 10, token);
}
