/* Gives numbers and strings their values, and explains what is no token at all. */
#ifndef GLSPV_PREPROCESS_LITERALS_H
#define GLSPV_PREPROCESS_LITERALS_H

#include "diag/diagnostics.h"
#include "preprocess/lexeme.h"

/* Sets the token's `scalar`, `number_flags` and `value`. After an error they are a fair guess, and
 * the result is false. */
bool number_evaluate(Diagnostics *diagnostics, const Lexeme *number, Token *token);

/* The short way for a float, int or uint of few digits, without an exponent. Gives the token its
 * scalar and value, and returns the number's end; NULL for any other number. */
const char *number_read_plain(const char *text, Token *token);

/* How much of a number is decimal digits and then an integer's suffix; 0 if it has no such start.
 */
size_t integer_length(const Lexeme *number);

/* The characters between the quotes, with escape sequences resolved. */
const Name *string_evaluate(Diagnostics *diagnostics, NameTable *names, const Lexeme *string);

/* Returns the punctuator that was likely meant, or TOKEN_END. */
TokenKind stray_report(Diagnostics *diagnostics, const Lexeme *stray);

/* 16 or more if it is no hexadecimal digit. A test for letters could not be predicted. */
static inline unsigned digit_value(char c)
{
    /* clang-format off */
    static const uint8_t successors[256] = {
        ['0'] = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
        ['A'] = 11, 12, 13, 14, 15, 16,
        ['a'] = 11, 12, 13, 14, 15, 16,
    };
    /* clang-format on */
    return successors[(unsigned char)c] - 1U;
}

#endif
