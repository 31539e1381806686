#ifndef GLSPV_BASE_UTF8_H
#define GLSPV_BASE_UTF8_H

#include <stdint.h>

enum { NOT_A_CHARACTER = 0x110000 };

typedef struct Character {
    uint32_t code_point;
    uint32_t length; /* in bytes */
} Character;

/* The first character of terminated text. A byte that starts none is one NOT_A_CHARACTER. */
Character utf8_decode(const char *text);

#endif
