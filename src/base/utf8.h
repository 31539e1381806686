/* Reads UTF-8. */
#ifndef GLSPV_BASE_UTF8_H
#define GLSPV_BASE_UTF8_H

#include <stdbool.h>
#include <stdint.h>

enum { NOT_A_CHARACTER = 0x110000 };

typedef struct Character {
    uint32_t code_point;
    uint32_t length; /* in bytes */
} Character;

/* The first character of terminated text. A byte that starts none is one NOT_A_CHARACTER. */
Character utf8_decode(const char *text);

/* Whether the byte belongs to a character that an earlier one starts. */
static inline bool utf8_continues(char byte)
{
    return (byte & 0xC0) == 0x80;
}

#endif
