/* Where a token ends, in text that is terminated by NUL. Inline, as the lexer's loop is made of it.
 */
#ifndef GLSPV_PREPROCESS_SCAN_H
#define GLSPV_PREPROCESS_SCAN_H

#include "preprocess/lexeme.h"

#if defined __SSE2__ && defined __GNUC__
#include <emmintrin.h>

/* SSE2 compares only signed bytes, so the range is moved to start at the lowest. */
static inline __m128i bytes_in_range(__m128i bytes, int first, int last)
{
    __m128i moved = _mm_add_epi8(bytes, _mm_set1_epi8((char)(INT8_MAX + 1 - first)));
    return _mm_cmplt_epi8(moved, _mm_set1_epi8((char)(INT8_MIN + 1 + last - first)));
}
#endif

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* The kind of token that a character starts, by itself; 0 for none. */
static inline uint8_t kind_of_character(char c)
{
    enum { W = TOKEN_IDENTIFIER, D = TOKEN_NUMBER };
    /* clang-format off */
    static const uint8_t kinds[256] = {
        ['0'] = D, D, D, D, D, D, D, D, D, D,
        ['A'] = W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W,
        ['a'] = W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W, W,
        ['_'] = W,                  ['"'] = TOKEN_STRING,        ['#'] = TOKEN_HASH,
        ['('] = TOKEN_LEFT_PAREN,   [')'] = TOKEN_RIGHT_PAREN,   ['.'] = TOKEN_DOT,
        ['['] = TOKEN_LEFT_BRACKET, [']'] = TOKEN_RIGHT_BRACKET, [','] = TOKEN_COMMA,
        ['{'] = TOKEN_LEFT_BRACE,   ['}'] = TOKEN_RIGHT_BRACE,   [';'] = TOKEN_SEMICOLON,
        ['?'] = TOKEN_QUESTION,     [':'] = TOKEN_COLON,         ['='] = TOKEN_ASSIGN,
        ['+'] = TOKEN_PLUS,         ['-'] = TOKEN_MINUS,         ['*'] = TOKEN_STAR,
        ['/'] = TOKEN_SLASH,        ['%'] = TOKEN_PERCENT,       ['!'] = TOKEN_BANG,
        ['~'] = TOKEN_TILDE,        ['&'] = TOKEN_AMPERSAND,     ['|'] = TOKEN_BAR,
        ['^'] = TOKEN_CARET,        ['<'] = TOKEN_LESS,          ['>'] = TOKEN_GREATER,
    };
    /* clang-format on */
    return kinds[(unsigned char)c];
}

static inline bool is_word_character(char c)
{
    uint8_t kind = kind_of_character(c);
    return kind == TOKEN_IDENTIFIER || kind == TOKEN_NUMBER;
}

static inline const char *scan_word(const char *text)
{
    while (is_word_character(*text))
        text++;
    return text;
}

/* Likewise, where sixteen bytes can be read wherever the word ends. A loop would end in a branch
 * that cannot be predicted. */
static inline const char *scan_padded_word(const char *text)
{
#if defined __SSE2__ && defined __GNUC__
    __m128i bytes = _mm_loadu_si128((const void *)text);
    __m128i letters = bytes_in_range(_mm_or_si128(bytes, _mm_set1_epi8('a' - 'A')), 'a', 'z');
    __m128i others =
        _mm_or_si128(bytes_in_range(bytes, '0', '9'), _mm_cmpeq_epi8(bytes, _mm_set1_epi8('_')));
    int length = __builtin_ctz(~(unsigned)_mm_movemask_epi8(_mm_or_si128(letters, others)));
    if (length < (int)sizeof bytes)
        return text + length;
    text += length;
#endif
    return scan_word(text);
}

/* Passes spaces, tabs and line ends, in padded text. */
static inline const char *scan_padded_space(const char *text)
{
#if defined __SSE2__ && defined __GNUC__
    __m128i bytes = _mm_loadu_si128((const void *)text);
    __m128i spaces =
        _mm_or_si128(bytes_in_range(bytes, '\t', '\n'), _mm_cmpeq_epi8(bytes, _mm_set1_epi8(' ')));
    text += __builtin_ctz(~(unsigned)_mm_movemask_epi8(spaces));
#endif
    while (*text == ' ' || *text == '\n' || *text == '\t')
        text++;
    return text;
}

static inline const char *scan_digits(const char *text)
{
    while (is_digit(*text))
        text++;
    return text;
}

/* A number takes in the letters after it, valid or not, so that `sampler ## 2D` works. Unlike in
 * C++, `0xE+1` is a sum and `1.0.xx` a swizzle. */
static inline const char *scan_number(const char *text)
{
    text = scan_digits(text);
    if (*text == '.')
        text = scan_digits(text + 1);
    if ((*text == 'e' || *text == 'E') && (text[1] == '+' || text[1] == '-'))
        text += 2;
    return scan_word(text);
}

/* Without a closing quote, a string ends with its line. */
static inline const char *scan_string(const char *text)
{
    for (text++; *text && *text != '\n'; text++) {
        if (*text == '"')
            return text + 1;
        if (*text == '\\' && text[1])
            text++;
    }
    return text;
}

/* Characters beyond ASCII make one stray together, so that a word gets one message. */
static inline const char *scan_stray(const char *text)
{
    const char *end = text + 1;
    while ((unsigned char)*text >= 0x80 && (unsigned char)*end >= 0x80)
        end++;
    return end;
}

/* Every longer punctuator is a shorter one doubled, or followed by '='. */
static inline const char *scan_punctuator(const char *text, uint8_t *kind)
{
    static const struct {
        uint8_t doubled, with_equals;
    } longer[TOKEN_KIND_COUNT] = {
        [TOKEN_PLUS] = {TOKEN_PLUS_PLUS, TOKEN_PLUS_ASSIGN},
        [TOKEN_MINUS] = {TOKEN_MINUS_MINUS, TOKEN_MINUS_ASSIGN},
        [TOKEN_STAR] = {0, TOKEN_STAR_ASSIGN},
        [TOKEN_SLASH] = {0, TOKEN_SLASH_ASSIGN},
        [TOKEN_PERCENT] = {0, TOKEN_PERCENT_ASSIGN},
        [TOKEN_BANG] = {0, TOKEN_BANG_EQUAL},
        [TOKEN_ASSIGN] = {0, TOKEN_EQUAL_EQUAL},
        [TOKEN_AMPERSAND] = {TOKEN_AND_AND, TOKEN_AMPERSAND_ASSIGN},
        [TOKEN_BAR] = {TOKEN_OR_OR, TOKEN_BAR_ASSIGN},
        [TOKEN_CARET] = {TOKEN_XOR_XOR, TOKEN_CARET_ASSIGN},
        [TOKEN_LESS] = {TOKEN_SHIFT_LEFT, TOKEN_LESS_EQUAL},
        [TOKEN_GREATER] = {TOKEN_SHIFT_RIGHT, TOKEN_GREATER_EQUAL},
        [TOKEN_SHIFT_LEFT] = {0, TOKEN_SHIFT_LEFT_ASSIGN},
        [TOKEN_SHIFT_RIGHT] = {0, TOKEN_SHIFT_RIGHT_ASSIGN},
        [TOKEN_HASH] = {TOKEN_HASH_HASH, 0},
    };
    const char *end = text + 1;
    if (*end == *text && longer[*kind].doubled) {
        *kind = longer[*kind].doubled;
        end++;
    }
    if (*end == '=' && longer[*kind].with_equals) {
        *kind = longer[*kind].with_equals;
        end++;
    }
    return end;
}

/* NULL for what is no punctuator, or may start a comment, directive or number. */
static inline const char *scan_plain_punctuator(const char *text, uint8_t *kind)
{
    if (*kind >= TOKEN_LEFT_PAREN && *kind < TOKEN_DOT)
        return text + 1;
    bool is_plain = *kind >= TOKEN_DOT && *kind != TOKEN_HASH &&
                    !(*kind == TOKEN_DOT && is_digit(text[1])) &&
                    !(*kind == TOKEN_SLASH && (text[1] == '/' || text[1] == '*'));
    return is_plain ? scan_punctuator(text, kind) : NULL;
}

/* Returns the end of the token at `text`, which is not at the terminator, and gives its kind. */
static inline const char *scan_token(const char *text, uint8_t *kind)
{
    *kind = kind_of_character(*text);
    if (*kind == TOKEN_IDENTIFIER)
        return scan_word(text + 1);
    if (*kind == TOKEN_DOT && is_digit(text[1]))
        *kind = TOKEN_NUMBER;
    if (*kind >= TOKEN_LEFT_PAREN)
        return scan_punctuator(text, kind);
    if (*kind == TOKEN_NUMBER)
        return scan_number(text);
    if (*kind == TOKEN_STRING)
        return scan_string(text);
    *kind = LEXEME_STRAY;
    return scan_stray(text);
}

#endif
