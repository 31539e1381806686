/* Gives numbers and strings their values, and explains what is no token at all. */
#ifndef GLSPV_PREPROCESS_LITERALS_H
#define GLSPV_PREPROCESS_LITERALS_H

#include "diag/diagnostics.h"
#include "preprocess/lexeme.h"

/* Sets the token's `scalar`, `number_flags` and `value`. After an error they are a fair guess, and
 * the result is false. */
bool number_evaluate(Diagnostics *diagnostics, const Lexeme *number, Token *token);

/* The short way for a decimal number of few digits, without exponent or suffix. Gives the token its
 * scalar and value, and returns the number's end; NULL for any other number. */
const char *number_read_plain(const char *text, Token *token);

/* How much of a number is decimal digits and then an integer's suffix; 0 if it has no such start.
 */
size_t integer_length(const Lexeme *number);

/* The characters between the quotes, with escape sequences resolved. */
const Name *string_evaluate(Diagnostics *diagnostics, NameTable *names, const Lexeme *string);

/* Returns the punctuator that was likely meant, or TOKEN_END. */
TokenKind stray_report(Diagnostics *diagnostics, const Lexeme *stray);

/* 16 or more if it is no hexadecimal digit. */
static inline unsigned digit_value(char c)
{
    if (c >= '0' && c <= '9')
        return (unsigned)(c - '0');
    unsigned letter = (unsigned)((c | 0x20) - 'a');
    return letter < 6 ? letter + 10 : 16;
}

#endif
