/* GLSL's classes of characters. Unlike those of <ctype.h>, they do not depend on a locale. */
#ifndef GLSPV_ASSIST_CHARACTERS_H
#define GLSPV_ASSIST_CHARACTERS_H

#include <stdbool.h>

static inline bool is_line_end(char c)
{
    return c == '\n' || c == '\r';
}

static inline bool is_blank(char c)
{
    return c == ' ' || c == '\t' || c == '\v' || c == '\f';
}

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_name_character(char c)
{
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

#endif
